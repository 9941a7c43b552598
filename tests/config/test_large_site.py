"""Two servers and two workers, started together on an empty PostgreSQL database, with Redis."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import requests
from websockets.exceptions import ConnectionClosed

from core.pubsub.messages import HEARTBEAT_SECONDS, SILENCE_SECONDS
from tests.services import sites
from tests.services.client import Player, health, next_turn, play, receive, start_table
from tests.services.process import TIMEOUT, Process, free_port, wait_until
from tests.services.server import Server, Worker, tablee
from tests.upgrades.sample_site import PASSWORD, open_session


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with sites.large(tmp_path_factory.mktemp("large"), workers=2, TABLEE_RATE_LIMITS="on") as site:
        yield site


@pytest.fixture
def site(started):
    for process in started.processes.values():
        if not process.is_running:
            process.start()
    started.wait_healthy()
    return started


@pytest.fixture
def players(site):
    """One on each server."""
    return [Player.guest(server) for server in site.servers]


def one_move(table_id, players):
    player, table = next_turn(table_id, players)
    return player.post(f"tables/{table_id}/moves/", decision=table["decision"], move=table["legal_moves"][0])


def receive_table(socket, table):
    while (pushed := receive(socket, "table")["table"])["id"] != table["id"] or pushed["seq"] < table["seq"]:
        pass
    return pushed


def test_a_start_all_together_logs_nothing(site):
    assert [process.log for process in (*site.servers, *site.workers) if '"level"' in process.log] == []


def test_rate_limits_are_shared(site):
    lea, statuses = Player.guest(site.servers[0]), []
    for number in range(31):
        statuses.append(
            lea.on(site.servers[number % 2]).ask("POST", "tables/", game="mantis", seats=2).status_code
        )
    assert statuses == [201] * 30 + [429]


def test_a_browser_is_known_to_every_server(site):
    first, second = site.servers
    body, csrf = {"name": "Léa", "client": "browser"}, "c" * 32
    welcome = requests.post(
        f"{first.url}/api/v1/guests/", json=body, cookies={"csrftoken": csrf}, headers={"X-CSRFToken": csrf}
    )
    me = requests.get(f"{second.url}/api/v1/me/", cookies=welcome.cookies)
    assert me.json()["id"] == welcome.json()["player"]["id"]


def test_moves_from_the_other_server_and_from_the_workers_reach_a_socket(players):
    with players[1].socket() as socket:
        receive(socket, "ready")
        table_id = start_table(*players, game="magot", bots=1)
        end = play(table_id, players)
        pushed = []
        while (message := receive(socket, "table"))["table"]["seq"] < end["seq"]:
            pushed += message["entries"]
    assert message["table"]["result"] == end["result"]
    assert {entry["seat"] for entry in pushed if entry["kind"] == "move"} == {0, 1, 2}


def test_a_move_sent_to_both_servers_at_once_is_played_once(site, players):
    table_id = start_table(*players)
    for _ in range(5):
        player, table = next_turn(table_id, players)
        move = {"decision": table["decision"], "move": table["legal_moves"][0]}
        with ThreadPoolExecutor(4) as threads:
            copies = [player.on(server) for server in site.servers * 2]
            sent = [threads.submit(copy.post, f"tables/{table_id}/moves/", **move) for copy in copies]
        assert {answer.result()["seq"] for answer in sent} == {table["seq"] + 1}
    assert [entry["kind"] for entry in players[0].log(table_id)] == ["start"] + ["move"] * 5


def test_a_password_that_a_command_resets_closes_the_accounts_socket(site):
    browser = open_session(server := site.servers[0], "signup", username="lea", password=PASSWORD)
    code = browser("POST", "/api/v1/me/link-codes/")["code"]
    token = Player(server).post("link-codes/redeem/", code=code, client="api")["token"]
    with Player(server, token).socket() as socket:
        receive(socket, "ready")
        assert site.tablee("reset-password", "lea").returncode == 0
        with pytest.raises(ConnectionClosed, match="4401"):
            receive(socket, "nothing more")


def test_two_clocks_time_a_decision_out_once(players):
    tables = [start_table(*players, turn_seconds=5) for _ in range(8)]
    for table_id in tables:
        wait_until(lambda table_id=table_id: len(players[0].log(table_id)) > 1, "a timeout")
        moves = [entry for entry in players[0].log(table_id) if entry["kind"] == "move"]
        assert moves[0]["by"] == "timeout"
        assert len({entry["decision"] for entry in moves}) == len(moves)


def test_no_client_catches_up_when_a_server_and_the_workers_are_stopped(site, players):
    lea = players[0]
    play(start_table(lea, bots=1), [lea], moves=3)  # A worker has now published.
    with lea.socket() as socket, ThreadPoolExecutor() as threads:
        receive(socket, "ready")
        assert list(threads.map(Process.stop, [site.servers[1], *site.workers])) == [0, 0, 0]
        time.sleep(SILENCE_SECONDS + HEARTBEAT_SECONDS + 1)
        socket.send('{"type": "ping"}')
        while (kind := json.loads(socket.recv(TIMEOUT))["type"]) != "pong":
            assert kind != "ready"


def test_an_emptied_redis_loses_no_bots_move_and_no_deadline(site, players):
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(Worker.stop, site.workers)) == [0, 0]
    lea = players[0]
    against_bot, timed = start_table(lea, game="magot", bots=1), start_table(*players, turn_seconds=5)
    redis = site.stores["Redis"].client
    wait_until(lambda: redis.llen("clock"), "the bot's task to be queued")
    redis.flushall()
    assert wait_until(lambda: health(lea.server).json().get("failing")) == ["sweep"]

    site.workers[0].start()
    assert play(against_bot, [lea])["status"] == "finished"
    assert wait_until(lambda: lea.log(timed)[1:], "the timeout")[0]["by"] == "timeout"


def test_play_goes_on_without_redis_and_sockets_are_told_when_it_is_back(site, players):
    table_id, against_bot = start_table(*players), start_table(players[0], bots=1)
    next_turn(against_bot, players[:1])  # If the bot plays first, it needs Redis.
    with players[1].socket() as socket:
        receive(socket, "ready")
        site.stores["Redis"].kill()
        missed = one_move(table_id, players)
        one_move(against_bot, players[:1])
        wait_until(lambda: "channel_layer" in health(site.servers[1]).json().get("failing", []))
        socket.send('{"type": "ping"}')
        receive(socket, "pong")  # Skips all that was sent before.

        site.stores["Redis"].start()
        receive(socket, "ready")
        assert players[1].table(table_id)["seq"] == missed["seq"]
        site.wait_healthy()
        assert receive_table(socket, moved := one_move(table_id, players))["seq"] == moved["seq"]
    assert play(against_bot, players[:1])["status"] == "finished"


def test_without_postgresql_a_request_is_asked_to_wait_and_then_succeeds(site, players):
    table_id = start_table(*players, bots=1)
    site.stores["PostgreSQL"].kill()
    with ThreadPoolExecutor() as threads:  # Each waits 5 s for a connection.
        checked = threads.submit(health, site.servers[0])
        refused = players[0].ask("GET", f"tables/{table_id}/")
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert "database" in checked.result().json()["failing"]
    site.stores["PostgreSQL"].start()
    site.wait_healthy()
    assert play(table_id, players)["status"] == "finished"
    with psycopg.connect(site.settings["DATABASE_URL"], autocommit=True) as database:
        locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
        wait_until(lambda: database.execute(locks).fetchone() == (4,), "each process to take its lock again")


def test_while_postgresql_is_frozen_every_request_is_asked_to_wait_and_the_app_is_served(site, players):
    table_id = start_table(*players)
    lea, table = next_turn(table_id, players)
    move = {"decision": table["decision"], "move": table["legal_moves"][0]}
    with ThreadPoolExecutor(100) as threads, site.stores["PostgreSQL"].frozen():
        sent = [threads.submit(lea.ask, "POST", f"tables/{table_id}/moves/", **move) for _ in range(99)]
        assert requests.get(lea.server.url, timeout=TIMEOUT).status_code == 200
        assert {answer.result().status_code for answer in sent} == {503}
    site.wait_healthy()
    assert lea.post(f"tables/{table_id}/moves/", **move)["decision"] == table["decision"] + 1


def test_a_server_that_freezes_inside_a_change_is_cut_off_and_its_table_goes_on(site, players):
    table_id, other_table = start_table(*players), start_table(*players)
    lea, through_the_other = players[0], [player.on(site.servers[1]) for player in players]
    address = site.settings["DATABASE_URL"]
    with psycopg.connect(address) as holder, psycopg.connect(address, autocommit=True) as watcher:
        # The resignation takes the table's lock, then waits here to write its log.
        holder.execute("LOCK TABLE games_logentry IN SHARE MODE")
        with ThreadPoolExecutor() as threads:
            resigning = threads.submit(lea.ask, "POST", f"tables/{table_id}/resign/")
            waiting = """SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'
                AND backend_xid = (SELECT xmax FROM games_table WHERE id = %s)"""
            wait_until(lambda: watcher.execute(waiting, [table_id]).fetchone(), "the wait")
            with lea.server.frozen():
                holder.rollback()
                assert one_move(other_table, through_the_other)["decision"] == 2
                player, table = next_turn(table_id, through_the_other)
                move = {"decision": table["decision"], "move": table["legal_moves"][0]}
                statuses = []
                while 200 not in statuses:
                    statuses.append(player.ask("POST", f"tables/{table_id}/moves/", **move).status_code)
            assert resigning.result().status_code == 503
    assert set(statuses) <= {503, 200}
    assert [entry["kind"] for entry in lea.log(table_id)] == ["start", "move"]


@pytest.mark.parametrize(
    ("change", "said"),
    [({"REDIS_URL": ""}, "same REDIS_URL"), ({"TABLEE_SECRET_KEY": "k" * 50}, "another key")],
)
def test_a_server_that_would_split_the_site_is_refused(site, tmp_path, change, said):
    done = tablee(tmp_path, "serve", TABLEE_PORT=free_port(), **site.settings | change)
    assert done.returncode == 1
    assert said in done.stderr


def test_a_site_on_postgresql_alone_runs_its_own_worker(site, tmp_path):
    with Server(tmp_path, DATABASE_URL=site.stores["PostgreSQL"].new_database()) as server:
        lea = Player.guest(server)
        assert play(start_table(lea, bots=1), [lea])["status"] == "finished"


def test_every_table_of_the_site_replays(site):
    assert site.tablee("check").returncode == 0
