"""Real Tablée processes on loopback.

with Server(tmp_path, TABLEE_BOT_DELAY="1") as server:
    requests.get(f"{server.url}/healthz")
    server.restart()  # kill -9, then start again on the same data and port.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tests.services.process import TIMEOUT, Process, free_port

ROOT = Path(__file__).parents[2]
SQLITE_FILE = "tablee.sqlite3"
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
        "TABLEE_BACKUPS": "off",  # Each would start another process.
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


@cache
def migrated_database():
    """An empty SQLite database, made once for each state of the migrations and shared by all runs."""
    migrations = sorted(
        path for app in ("accounts", "config", "games") for path in (ROOT / app).rglob("migrations/*.py")
    )
    sources = [ROOT / "requirements/run.txt", *migrations]
    digest = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    template = Path(sys.prefix, f"migrated-{digest[:12]}.sqlite3")
    with FileLock(template.with_suffix(".lock")), TemporaryDirectory(dir=sys.prefix) as folder:
        if not template.exists():
            migrate = [sys.executable, ROOT / "manage.py", "migrate", "--skip-checks", "--verbosity=0"]
            subprocess.run(migrate, env=environment(folder), check=True)
            Path(folder, "data", SQLITE_FILE).replace(template)
    return template


def make_site(data):
    data.mkdir(mode=0o700)
    shutil.copy(migrated_database(), data / SQLITE_FILE)


class Server(Process):
    """With `migrated`, a new SQLite site starts from a migrated database, in half the time."""

    def __init__(self, folder, program=TABLEE, migrated=False, **settings):
        self.port = int(settings.setdefault("TABLEE_PORT", free_port()))
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}/ws/"
        self.env = environment(folder, **settings)
        self.data = Path(self.env["TABLEE_DATA_DIR"])
        Path(folder).mkdir(parents=True, exist_ok=True)
        if migrated:
            make_site(self.data)
        super().__init__(
            [program, "serve"], Path(folder) / f"server-{self.port}.log", env=self.env, cwd=folder
        )

    def is_ready(self):
        return self.has_printed("is ready at")


class SeededServer(Server):
    """Its games follow from a seed, which may change while it runs."""

    def __init__(self, folder, **settings):
        super().__init__(folder, migrated=True, **settings)
        self.seed_file = Path(folder) / "seed"
        self.use_seed("0")
        self.command = [sys.executable, "-m", "tests.services.seeded", self.seed_file, "serve"]

    def use_seed(self, seed):
        (draft := self.seed_file.with_suffix(".new")).write_text(seed)
        draft.replace(self.seed_file)  # The server never reads half a file.


class Worker(Process):
    def __init__(self, folder, name="worker", **settings):
        self.env = environment(folder, **settings)
        Path(folder).mkdir(parents=True, exist_ok=True)
        super().__init__([TABLEE, "worker"], Path(folder) / f"{name}.log", env=self.env, cwd=folder)

    def is_ready(self):
        return self.has_printed("worker is ready")
