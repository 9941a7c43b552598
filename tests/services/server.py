"""Real Tablée processes on loopback.

with Server(tmp_path, TABLEE_BOT_DELAY="1") as server:
    requests.get(f"{server.url}/healthz")
    server.restart()  # kill -9, then start again on the same data and port.
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.services.process import TIMEOUT, Process, free_port

TABLEE = Path(sys.executable).with_name("tablee")
SETTINGS = ("TABLEE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHONDONTWRITEBYTECODE")


def environment(folder, **settings):
    """The site's data is in `folder`/data. No setting is inherited from the shell or the test run."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
    usual = {
        "TABLEE_DATA_DIR": Path(folder) / "data",
        "TABLEE_HOST": "127.0.0.1",
        "TABLEE_RATE_LIMITS": "off",
        "TABLEE_BOT_DELAY": 0,
        "TABLEE_PUBLIC_RECEIVERS": "off",  # No push or webhook leaves the machine.
    }
    return inherited | {name: str(value) for name, value in (usual | settings).items()}


def tablee(folder, *arguments, typed="", **settings):
    """Runs one command to its end."""
    return subprocess.run(
        [TABLEE, *map(str, arguments)],
        env=environment(folder, **settings),
        input=typed,
        capture_output=True,
        text=True,
        timeout=TIMEOUT * 2,
    )


class Server(Process):
    def __init__(self, folder, program=TABLEE, **settings):
        self.port = int(settings.setdefault("TABLEE_PORT", free_port()))
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}/ws/"
        self.env = environment(folder, **settings)
        self.data = Path(self.env["TABLEE_DATA_DIR"])
        Path(folder).mkdir(parents=True, exist_ok=True)
        super().__init__(
            [program, "serve"], Path(folder) / f"server-{self.port}.log", env=self.env, cwd=folder
        )

    def is_ready(self):
        return self.has_printed("is ready at")


class Worker(Process):
    def __init__(self, folder, name="worker", **settings):
        self.env = environment(folder, **settings)
        Path(folder).mkdir(parents=True, exist_ok=True)
        super().__init__([TABLEE, "worker"], Path(folder) / f"{name}.log", env=self.env, cwd=folder)

    def is_ready(self):
        return self.has_printed("worker is ready")
