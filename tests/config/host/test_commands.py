"""Real servers, workers and commands."""

import re
import sqlite3
from contextlib import ExitStack, closing

import requests

from tests.accounts.notices.receivers import MailServer
from tests.config.test_stock_commands import Celery
from tests.services.client import Player, health
from tests.services.process import TIMEOUT, wait_until
from tests.services.server import SQLITE_FILE, Server, make_site, tablee
from tests.services.stores import Redis
from tests.upgrades.release import STORED


class Browser(requests.Session):
    def call(self, server, method, path, /, **body):
        if not self.cookies:
            self.get(f"{server.url}/api/v1/site/", timeout=TIMEOUT)
        headers = {"X-CSRFToken": self.cookies["csrftoken"]}
        url = server.url + (path if path.startswith("/") else f"/api/v1/{path}")
        return self.request(method, url, json=body or None, headers=headers, timeout=TIMEOUT)

    def redeem(self, server, code):
        account = {"username": "maman", "password": "three odd words", "new_account": True}
        return self.call(server, "POST", "host-link/redeem/", code=code, **account).status_code


def codes_in(text):
    return re.findall(r"^  http://\S+/host/start#([\w-]+)$", text, re.M)


def rows(data):
    with closing(sqlite3.connect(data / SQLITE_FILE)) as database:
        return list(database.iterdump())


def test_only_the_terminal_makes_a_host_for_a_site_of_the_first_release(tmp_path):
    assert tablee(tmp_path, "restore", STORED / "1.0.0/backup.zip").returncode == 0
    with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as database, database:
        database.execute("UPDATE accounts_user SET is_superuser = 0")
    before, stopped = rows(tmp_path / "data"), tablee(tmp_path, "doctor")
    assert rows(tmp_path / "data") == before
    assert all(part in stopped.stdout for part in ("is not running", "silent copy", "host-link")), stopped
    assert f"serve --data-dir {tmp_path}/data\n" in stopped.stdout
    assert "clocks" not in stopped.stdout
    assert stopped.returncode == 0, stopped.stdout

    with Server(tmp_path) as server:
        said = tablee(tmp_path, "host-link").stdout
        assert f"{server.url}/host/start#" in said  # Though the command was not given the port.
        (printed,), (fresh,) = codes_in(server.log), codes_in(said)
        assert [Browser().redeem(server, code) for code in ("-", printed, fresh, fresh)] == [
            404,
            404,
            200,
            404,
        ]
        assert "has a host already: maman" in tablee(tmp_path, "host-link").stderr
        server.restart()
        assert codes_in(server.log) == [printed]
        assert server.has_printed("/host\n")


def test_choices_reach_the_other_server_a_stock_worker_and_the_doctor(tmp_path):
    make_site(tmp_path / "data")
    with Redis(tmp_path) as redis, MailServer() as mail, ExitStack() as stack:
        first, second = (Server(tmp_path, REDIS_URL=redis.url) for _ in range(2))
        worker = Celery(tmp_path, "worker", "--beat", "--concurrency=2", REDIS_URL=redis.url)
        for process in (first, second, worker):
            stack.callback(process.launch().kill)
        (code,), (other,) = codes_in(first.wait_ready().log), codes_in(second.wait_ready().log)
        wait_until(lambda: health(first).ok, "the worker")
        host = Browser()
        assert (host.redeem(second, code), Browser().redeem(first, other)) == (200, 404)

        server = {"host": f"127.0.0.1:{mail.port}", "security": "none", "sender": "jeux@club.example"}
        assert host.call(first, "PUT", "host/mail/", **server, to="test@club.example").ok
        assert host.call(first, "PUT", "host/joining/", invited_only=True).ok
        wait_until(lambda: Player(second).get("site/")["invited_only"], "the second server")
        assert host.call(second, "POST", "/_allauth/browser/v1/account/email", email="maman@club.example").ok
        wait_until(lambda: len(mail.mails) == 2, "the worker's mail")
        assert mail.senders == ["jeux@club.example"] * 2

        mail.sender_refusal = "553 Not yours"
        assert host.call(second, "POST", "host/mail/test/", to="test@club.example").status_code == 400
        doctor = tablee(tmp_path, "doctor", REDIS_URL=redis.url)
        text = " ".join(doctor.stdout.split())
        assert doctor.returncode == 1
        for part in ("is running.", "PROBLEM Mail is not leaving", "553 Not yours", "OK Only invited people"):
            assert part in text


def test_a_restore_revives_no_used_link_and_does_not_open_a_closed_site(tmp_path):
    with Server(tmp_path, migrated=True) as server:
        (code,), host = codes_in(server.log), Browser()
        assert tablee(tmp_path, "backup", tmp_path / "site.zip").returncode == 0
        assert host.redeem(server, code) == 200
        assert host.call(server, "PUT", "host/joining/", invited_only=True).ok
        server.stop()
        assert tablee(tmp_path, "restore", tmp_path / "site.zip", "--replace").returncode == 0
        server.start()
        assert Player(server).get("site/")["invited_only"]
        assert [Browser().redeem(server, one) for one in codes_in(server.log)] == [404, 200]
