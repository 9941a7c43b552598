"""The memory and processor time of the default server: idle, then under clients that flood and never read."""

import tempfile
import time
from pathlib import Path

import psutil
import requests

from tests.services import sites
from tests.services.client import Player, play, receive, start_table
from tests.services.process import wait_until
from tests.services.raw_clients import FLOODS, send_until_closed, unread_socket

SETTLING_SECONDS, IDLE_SECONDS = 20, 60
ROUNDS, CLIENTS = 4, 10


def megabytes(process):
    family = [process, *process.children(recursive=True)]
    return f"{sum(one.memory_info().rss for one in family) / 1e6:.0f} MB with {len(family) - 1} children"


def review(player, table_id):
    wait_until(lambda: player.post(f"tables/{table_id}/review/")["status"] == "ready", "a review")


def idle(server, process):
    """After a hard bot's game of each kind, their reviews and a backup, with a table in play and a socket."""
    lea = Player.guest(server)
    requests.get(server.url)
    for game in ("mantis", "magot"):
        play(table_id := start_table(lea, game=game, bots=1, level="hard"), [lea])
        review(lea, table_id)
    print(f"While bots and reviews are worked out: {megabytes(process)}")
    start_table(lea, Player.guest(server))
    wait_until(lambda: any(server.data.glob("backups/*.zip")), "the day's backup")
    with lea.socket() as socket:
        receive(socket, "ready")
        time.sleep(SETTLING_SECONDS)
        process.cpu_percent()
        time.sleep(IDLE_SECONDS)
        print(f"Idle for {IDLE_SECONDS} s: {megabytes(process)}, {process.cpu_percent():.1f}% of a core")


def flooded(server, process):
    for number in range(1, ROUNDS + 1):
        cut_off = 0
        for flood in list(FLOODS.values()) * CLIENTS:
            with unread_socket(server) as raw:
                cut_off += send_until_closed(raw, *flood)
        print(f"Flood {number}: {cut_off} of {CLIENTS * len(FLOODS)} clients cut off, {megabytes(process)}")


with tempfile.TemporaryDirectory() as folder, sites.embedded(Path(folder), TABLEE_BACKUPS="on") as site:
    for measure in (idle, flooded):
        measure(site.servers[0], psutil.Process(site.servers[0].child.pid))
