"""Installs the last commit as a user would. It downloads packages, so `make check-deploy` runs it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from django.conf import settings

from tests.accounts.notices.receivers import MailServer
from tests.config.host.test_commands import Browser, codes_in
from tests.services.client import Player, play, start_table
from tests.services.process import free_port, wait_until
from tests.services.server import Server

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.timeout(1800)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a shell command outside the checkout, with no Node on the PATH."""
    (programs := tmp_path / "programs").mkdir()
    for name in ("sh", "env", "git", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    (programs / "python").symlink_to(Path(sys.executable).resolve())
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(command, **env):
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


class HomeServer(Server):
    """Started by a command as a parent types it. Its one setting keeps it on loopback."""

    def __init__(self, home, command):
        super().__init__(home, TABLEE_PORT=command[command.index("--port") + 1])
        self.command = command
        self.env = self.options["env"] = {"HOME": str(home), "TABLEE_HOST": "127.0.0.1"}

    def tablee(self, *arguments):
        done = subprocess.run([self.command[0], *arguments], **self.options, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def check_files(server):
    page = requests.get(server.url).text
    script = requests.get(server.url + re.search(r'src="(/assets/[^"]+)"', page)[1])
    assert (script.status_code, script.headers["Content-Encoding"] in {"gzip", "br"}) == (200, True)
    assert re.search(r'"og:image" content="[^"]+/previews/site.jpg"', page)
    for name in ("site", "mantis", "magot", "daily"):
        picture = requests.get(f"{server.url}/previews/{name}.jpg")
        assert (picture.headers["Content-Type"], len(picture.content) < 300_000) == ("image/jpeg", True)
    probe = requests.get(f"{server.url}/probe.js")
    assert (probe.status_code, "javascript" in probe.headers["Content-Type"]) == (200, True)
    assert requests.get(f"{server.url}/admin/login/").ok
    assert requests.get(f"{server.url}/static/reference.js").ok


def check_languages(server, installed):
    """A catalogue that the package lacks would give English twice."""
    errors, previews = set(), set()
    for code, _name in settings.LANGUAGES:
        headers = {"Accept-Language": code}
        errors.add(requests.get(f"{server.url}/api/v1/nothing/", headers=headers).json()["detail"])
        page = requests.get(server.url, headers=headers).text
        previews.add(re.search(r'"og:description" content="([^"]+)"', page)[1])
        for bundle in ("start", "host", "mantis", "magot"):
            (file,) = installed.rglob(f"config/dist/assets/{bundle}_{code}-*.js")
            assert requests.get(f"{server.url}/assets/{file.name}").content == file.read_bytes()
    assert len(errors) == len(previews) == len(settings.LANGUAGES)


def play_both_games(server):
    lea = Player.guest(server)
    for game in ("mantis", "magot"):
        table = lea.post("tables/", game=game, seats=2)
        lea.post(f"tables/{table['id']}/bots/", level="hard")
        assert play(table["id"], [lea])["status"] == "finished"
        assert play(start_table(lea, game=game, bots=2), [lea])["status"] == "finished"
    return lea


def become_host(server):
    (code,), browser = codes_in(server.log), Browser()
    assert (browser.redeem(server, code), Browser().redeem(server, code)) == (200, 404)

    def host(method, path, status=200, /, **body):
        response = browser.call(server, method, path, **body)
        assert response.status_code == status, response.text
        return response

    return host


def set_mail(host):
    with MailServer("s3cret") as mail:
        box = {"host": "127.0.0.1", "security": "none", "login": "maman@club.example", "to": "a@club.example"}
        assert "does not answer" in host("PUT", "host/mail/", 400, **box, port=free_port(), password="x").text
        assert "535 5.7.8" in host("PUT", "host/mail/", 400, **box, port=mail.port, password="wrong").text
        host("PUT", "host/mail/", **box, port=mail.port, password="s3cret")
        assert mail.recipients == ["a@club.example"]


def invite(server, host):
    host("PUT", "host/joining/", invited_only=True)
    assert Player(server).ask("POST", "guests/", name="Sam", client="api").status_code == 403
    code = host("POST", "tables/", 201, game="mantis", seats=2).json()["invite_code"]
    assert re.search(r'"og:title" content="[^"]*maman', requests.get(f"{server.url}/join/{code}").text)


def download_backup(host, folder):
    """The first is made unasked. The second holds all that was done since."""

    def saved():
        page = host("GET", "host/backups/").json()
        assert page["failure"] is None
        return page["state"] == "idle" and page["backups"]

    wait_until(saved, "the automatic backup")
    host("POST", "host/backups/", 202)
    name = wait_until(saved, "the next backup")[0]["name"]
    (path := folder / name).write_bytes(host("GET", f"host/backups/files/{name}/").content)
    return path


def use(program, home):
    """From the README's `tablee serve` to a restored copy beside the site."""
    with HomeServer(home, [program, "serve", "--port", str(free_port())]) as server:
        check_files(server)
        check_languages(server, program.resolve().parents[1])
        host = become_host(server)
        set_mail(host)
        lea = play_both_games(server)
        invite(server, host)
        backup = download_backup(host, home)
        states = {one["id"]: one["state"] for one in host("GET", "host/").json()["findings"]}
        assert (states["mail"], states["backups"], "problem" in states.values()) == ("good", "good", False)
        doctor = server.tablee("doctor")
        for part in ("is running", "Mail is set up", "Backups are made every day", f"{server.url}/host"):
            assert part in doctor
        assert {path.stat().st_mode & 0o777 for path in home.rglob("backups/*.zip")} == {0o600}

        said = server.tablee("restore", backup, "--data-dir", "~/copy", "--port", str(server.port))
        with HomeServer(home, shlex.split(said.splitlines()[-1])) as copy:
            assert lea.on(copy).get("me/")["id"] == lea.get("me/")["id"]
            assert "silent copy" in server.tablee("doctor", "--data-dir", "~/copy")
        assert "Traceback" not in server.log + copy.log


UV = f"{Path(sys.executable).with_name('uv')} --quiet"
INSTALL = f"UV_TOOL_DIR=$PWD/tools UV_TOOL_BIN_DIR=$PWD/site/bin {UV} tool install --python 3.11"
WAYS = {
    "wheel": f"git clone -q {ROOT} source && {UV} build --wheel -o . source && {INSTALL} tablee-*.whl",
    "ZIP": f"git -C {ROOT} archive --prefix tablee-main/ -o $PWD/main.zip HEAD && {INSTALL} main.zip",
    "git URL": f"python -m venv site && site/bin/pip install -q git+{ROOT.as_uri()}",
}


@pytest.mark.parametrize("way", WAYS)
def test_a_parent_installs_it_and_hosts_a_site(run, tmp_path, way):
    run(WAYS[way])
    shutil.rmtree(tmp_path / "source", ignore_errors=True)
    assert re.fullmatch(r"tablee \d+\.\d+\.\d+\n", run("site/bin/tablee --version"))
    use(tmp_path / "site/bin/tablee", tmp_path / "home")


def test_the_dockerfiles_own_commands_make_a_healthy_server(run, tmp_path):
    """With no container engine: its build step and its health check, on the files that it would be sent."""
    dockerfile = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
    sent = re.findall(r"^!(.+)", (ROOT / "deploy/Dockerfile.dockerignore").read_text(), re.M)
    run(f"git clone -q --no-checkout {ROOT} source && git -C source checkout HEAD -- {' '.join(sent)}")
    shutil.rmtree(tmp_path / "source/.git")
    build = re.search(r"^RUN (.+)", dockerfile, re.M)[1]
    run(build.replace("/opt/tablee", f"{tmp_path}/site").replace("/source", f"{tmp_path}/source"))
    shutil.rmtree(tmp_path / "source")
    check = json.loads(re.search(r"^HEALTHCHECK .*CMD (.+)", dockerfile, re.M)[1])
    with Server(tmp_path, program=tmp_path / "site/bin/tablee") as server:
        check_files(server)
        check_languages(server, tmp_path / "site")
        play_both_games(server)
        assert subprocess.run(check, env=server.env).returncode == 0
    assert subprocess.run(check, env=server.env, capture_output=True).returncode == 1
