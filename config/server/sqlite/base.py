"""Django's SQLite backend, which makes its file private and notices when that file is gone.

SQLite goes on writing to a deleted file, and all that it wrote is lost when the process ends.
"""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config import data_folder
from config.server.logs import log_once

logger = logging.getLogger(__name__)


def inode_of(path: str) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116 - it runs at every commit, and Path is slower.
    except FileNotFoundError:
        return None


def require_same(inodes: dict[str, int | None]) -> None:
    for path, inode in inodes.items():
        if inode_of(path) != inode:
            message = f"{path} was deleted or replaced while in use. Stop Tablée, and restore a backup."
            log_once(logger.error, message)
            raise OperationalError(message)


class Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's regular expression takes longer than a short statement."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)  # type: ignore[misc,no-any-return]


class DatabaseWrapper(base.DatabaseWrapper):
    pinned: ClassVar[dict[str, int | None]] = {}
    opened: dict[str, int | None]

    def pin(self) -> None:
        """From now on, no connection of this process opens another file than the present one."""
        path = str(self.settings_dict["NAME"])
        self.pinned[path] = inode_of(path)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        require_same(self.pinned)
        path = Path(self.settings_dict["NAME"])
        if not path.exists():
            data_folder.prepare(path.parent)
            with suppress(FileExistsError):  # SQLite gives its journal the same mode.
                path.touch(mode=0o600, exist_ok=False)
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA schema_version").close()  # A first read opens the journal.
        self.opened = {name: inode_of(name) for name in (str(path), f"{path}-wal")}
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        if not self.in_atomic_block:
            require_same(self.opened)
        return self.connection.cursor(factory=Cursor)

    def _commit(self) -> None:
        require_same(self.opened)
        super()._commit()  # type: ignore[misc]
