"""A site run by the commands of uvicorn, Celery and Django, as their own docs give them."""

import re
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from socket import create_connection

import psutil
import pytest
import requests
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from config.celery import app
from config.settings import QUEUES
from tests.accounts.notices.receivers import Receiver
from tests.services.client import Player, health, play, receive, start_table
from tests.services.process import Process, free_port, wait_until
from tests.services.server import Server, Worker, environment, make_site, tablee
from tests.services.stores import Redis

PROGRAMS = Path(sys.executable).parent
MANAGE = Path(__file__).parents[2] / "manage.py"


class Uvicorn(Process):
    def __init__(self, folder, **settings):
        self.port = port = free_port()
        self.url, self.socket_url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/ws/"
        command = [PROGRAMS / "uvicorn", "config.asgi:application", "--port", str(port)]
        folder.mkdir(exist_ok=True)
        env = environment(folder, TABLEE_PORT=port, **settings)
        super().__init__(command, folder / "uvicorn.log", env=env, cwd=folder)

    def answers(self):
        with suppress(requests.ConnectionError):
            return health(self) is not None

    def is_ready(self):
        return self.answers() and health(self).ok


class Celery(Process):
    stop_signal = signal.SIGTERM

    def __init__(self, folder, *arguments, **settings):
        command = [PROGRAMS / "celery", "-A", "config", *arguments]
        folder.mkdir(exist_ok=True)
        super().__init__(
            command, folder / f"{arguments[0]}.log", env=environment(folder, **settings), cwd=folder
        )


def receive_entry(socket, table_id, by):
    while True:
        message = receive(socket, "table")
        if message["table"]["id"] == table_id and by in [entry["by"] for entry in message["entries"]]:
            return


def thinks_in_a_child(process):
    children = psutil.Process(process.child.pid).children(recursive=True)
    return any("core.thinking.child" in child.cmdline() for child in children)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_uvicorn_and_celery_make_a_healthy_site(request, tmp_path, database):
    with Redis(tmp_path) as redis, Receiver() as hook, ExitStack() as stack:
        settings = {"REDIS_URL": redis.url, "TABLEE_BOT_DELAY": 0.1, "TABLEE_PRIVATE_RECEIVERS": "127.0.0.1"}
        if database == "sqlite":
            settings["TABLEE_DATA_DIR"] = tmp_path / "data"
        else:  # Each process has its own data folder, and so generates its own key.
            settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        migrate = [sys.executable, MANAGE, "migrate"]
        subprocess.run(migrate, env=environment(tmp_path, **settings), check=True, capture_output=True)
        server = Uvicorn(tmp_path / "server", **settings)
        worker = Celery(tmp_path / "celery", "worker", "--beat", **settings)
        for process in (worker, server):
            stack.callback(process.launch().kill)
        assert health(server.wait_ready()).status_code == 200

        lea, noe = Player.guest(server), Player.guest(server, "Noé")
        noe.call("PUT", "notices/webhook/", url=hook.url)
        noe.post("notices/test/")
        with lea.socket() as socket:
            receive(socket, "ready")
            against_a_bot = start_table(lea, bots=1, level="hard")
            while not any(entry["by"] == "bot" for entry in lea.log(against_a_bot)):
                play(against_a_bot, [lea], moves=1)
            receive_entry(socket, against_a_bot, "bot")
            assert thinks_in_a_child(worker)
            timed = start_table(lea, noe, turn_seconds=5)
            assert tablee(tmp_path, "backup", tmp_path / "site.zip", **settings).returncode == 0
            receive_entry(socket, timed, "timeout")
        assert wait_until(lambda: hook.requests, "a notice")[0].json["data"]["title"] == "It works!"
        assert re.findall(r"^ +\.> (\w+) +exchange", worker.log, re.M) == sorted(QUEUES)

        server.stop()
        refused = tablee(tmp_path, "restore", tmp_path / "site.zip", "--replace", **settings)
        assert "Stop its servers and workers" in refused.stderr
        assert worker.stop() == 0
    assert "Traceback" not in server.log + worker.log
    assert "/api/" not in server.log  # Paths may hold codes, so uvicorn's access log is off.
    assert list(tmp_path.rglob("celerybeat*")) == []


def test_on_postgresql_they_use_the_key_of_the_site(tmp_path, postgres):
    with Redis(tmp_path) as redis:
        settings = {"REDIS_URL": redis.url, "DATABASE_URL": postgres.new_database()}
        with Server(tmp_path / "first", **settings) as first, ExitStack() as stack:
            second = Uvicorn(tmp_path / "second", **settings)
            worker = Celery(tmp_path / "celery", "worker", TABLEE_SECRET_KEY="k" * 50, **settings)
            for process in (second, worker):
                stack.callback(process.launch().kill)
            wait_until(second.answers, "uvicorn to answer")
            lea = Player.guest(first)
            push_keys = {lea.on(server).get("notices/settings/")["push_key"] for server in (first, second)}
            assert len(push_keys) == 1  # It derives from the site's key.
            assert worker.child.wait(60) == 1
            assert "another key" in worker.log


def test_beat_alone_queues_the_sweep_and_writes_no_file(tmp_path):
    with Redis(tmp_path) as redis, ExitStack() as stack:
        stack.callback(Celery(tmp_path, "beat", REDIS_URL=redis.url).launch().kill)
        wait_until(lambda: b"games.tables.tasks.sweep" in (redis.client.lpop("clock") or b""), "a sweep")
    assert list(tmp_path.rglob("celerybeat*")) == []


def test_without_redis_uvicorn_alone_is_a_whole_site(tmp_path):
    with Uvicorn(tmp_path) as server:
        lea = Player.guest(server)
        assert play(start_table(lea, bots=1), [lea], 3)["decision"] > 3
        for path in ("/", "/index.html", "/probe.js", "/healthz", "/api/v1/site/", "/admin/login/"):
            answer = requests.get(server.url + path, headers={"Host": "other.test"}, timeout=30)
            assert answer.status_code == 400, path
        with create_connection(("127.0.0.1", server.port)) as wire, pytest.raises(InvalidStatus, match="403"):
            connect("ws://other.test/ws/", sock=wire)
        second = Uvicorn(tmp_path / "second", TABLEE_DATA_DIR=tmp_path / "data").launch()
        assert second.child.wait(60) != 0
        assert "is using the data folder" in second.log


def test_a_celery_worker_without_redis_is_refused(tmp_path):
    worker = Celery(tmp_path, "worker").launch()
    assert worker.child.wait(60) == 1
    assert worker.log.startswith("Error: A worker needs REDIS_URL")


@pytest.mark.parametrize("program", ["celery", "tablee"])
def test_a_worker_that_holds_a_delayed_task_outlives_a_crash_of_redis(tmp_path, program):
    with Redis(tmp_path) as redis, ExitStack() as stack:
        make_site(tmp_path / "data")
        worker = Celery(tmp_path, "worker", REDIS_URL=redis.url)
        worker = worker if program == "celery" else Worker(tmp_path, REDIS_URL=redis.url)
        stack.callback(worker.launch().kill)

        def hand_over_a_task():
            with app.connection_for_write(redis.url) as connection:
                app.send_task(
                    "accounts.notices.tasks.prune", countdown=600, queue="slow", connection=connection
                )
            wait_until(lambda: not worker.is_running or not redis.client.llen("slow"), "the task to be taken")

        hand_over_a_task()
        wait_until(lambda: redis.client.hlen("unacked"), "the task to be held")
        redis.restart()
        hand_over_a_task()
        assert worker.is_running
        assert "Unrecoverable" not in worker.log
