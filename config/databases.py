"""Django's settings for the site's database: SQLite in the data folder, or else PostgreSQL."""

from pathlib import Path
from typing import Any

from config.data_folder import DATABASE_FILE


def django_settings(postgres: dict[str, Any], folder: Path) -> dict[str, Any]:
    if not postgres:
        return {
            "ENGINE": "config.server.sqlite",
            "NAME": folder / DATABASE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # Without `fullfsync`, macOS leaves a commit in the disk's own cache.
                # Without `secure_delete`, an erased player stays in the file's free pages.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                " PRAGMA secure_delete=ON",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    # A short `reconnect_timeout` keeps the pool's back-off short, so it recovers soon after an outage.
    pool = {"min_size": 2, "max_size": 24, "timeout": 5, "reconnect_timeout": 5}
    options = {"connect_timeout": 5, **postgres, "pool": pool}
    return {
        "ENGINE": "config.server.postgresql",
        "NAME": options.pop("dbname"),
        **{name.upper(): options.pop(name, "") for name in ("user", "password", "host", "port")},
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": options,
    }
