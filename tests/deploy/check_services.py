"""The files of deploy/, before the programs that read them: docker compose and systemd-analyze."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.services.server import TABLEE

pytestmark = pytest.mark.process

DEPLOY = Path(__file__).parents[2] / "deploy"


def compose(*files, **env):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command = [*program, *(f"--file={name}" for name in files), "config", "--format=json"]
    env["DOCKER_HOST"] = f"unix://{DEPLOY}/no-engine"  # Reading the files needs none.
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
