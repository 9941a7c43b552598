"""The files of deploy/, before the programs that read them: caddy, docker compose and systemd-analyze."""

import json
import os
import shutil
import ssl
import subprocess
from pathlib import Path

import pytest
import requests
from websockets.sync.client import connect

from tests.services.client import receive
from tests.services.process import Process, free_port
from tests.services.server import TABLEE, Server

DEPLOY = Path(__file__).parents[2] / "deploy"


def compose(*files, **env):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command = [*program, *(f"--file={name}" for name in files), "config", "--format=json"]
    return subprocess.run(command, cwd=DEPLOY, env=os.environ | env, capture_output=True, text=True)


@pytest.mark.parametrize("files", [["compose.yaml"], ["compose.yaml", "compose.large.yaml"]])
def test_compose_accepts_its_files_and_publishes_only_the_proxy(files):
    done = compose(*files, DOMAIN="games.example.org", POSTGRES_PASSWORD="x")
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    for name in services.keys() & {"tablee", "worker"}:
        assert services[name]["environment"]["TABLEE_PUBLIC_URL"] == "https://games.example.org"


def test_compose_asks_for_the_domain():
    assert "DOMAIN" in compose("compose.yaml", DOMAIN="").stderr


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "tablee.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/tablee/bin/tablee", str(TABLEE)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


class Caddy(Process):
    """Our Caddyfile, kept to loopback, with a certificate from an authority that only this test trusts."""

    def __init__(self, folder, port, server):
        on_loopback = "{\nadmin off\nskip_install_trust\nlocal_certs\ndefault_bind 127.0.0.1\n"
        on_loopback += "auto_https disable_redirects\n"
        (folder / "Caddyfile").write_text((DEPLOY / "Caddyfile").read_text().replace("{\n", on_loopback, 1))
        env = {"DOMAIN": f"localhost:{port}", "UPSTREAM": "127.0.0.1", "TABLEE_PORT": str(server.port)}
        env |= {"PATH": os.environ["PATH"], "HOME": str(folder)}
        self.authority = str(folder / ".local/share/caddy/pki/authorities/local/root.crt")
        super().__init__(["caddy", "run"], folder / "caddy.log", cwd=folder, env=env)

    def is_ready(self):
        return self.has_printed("certificate obtained successfully")


def test_a_browser_gets_in_through_caddy_over_https(tmp_path):
    port = free_port()
    address = f"https://localhost:{port}"
    with Server(tmp_path, TABLEE_PUBLIC_URL=address) as server, Caddy(tmp_path, port, server) as caddy:
        browser = requests.Session()
        browser.trust_env, browser.verify = False, caddy.authority
        assert "max-age=15552000" in browser.get(address).headers["Strict-Transport-Security"]
        headers = {"Origin": address, "X-CSRFToken": browser.cookies["csrftoken"]}
        welcome = browser.post(
            f"{address}/api/v1/guests/", json={"name": "Léa", "client": "browser"}, headers=headers
        )
        assert welcome.status_code == 201
        assert all(cookie.secure for cookie in browser.cookies)
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
        trust = ssl.create_default_context(cafile=caddy.authority)
        with connect(
            f"wss://localhost:{port}/ws/", ssl=trust, origin=address, additional_headers=cookie
        ) as socket:
            assert receive(socket, "ready")["now"]
        server.kill()
        assert browser.get(f"{address}/join/SECRET").status_code >= 502
    assert "SECRET" not in caddy.log
