"""Django's PostgreSQL backend, with limits on how long a server or a worker waits for the database."""

from collections.abc import Iterable
from threading import Lock
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from core.transactions import LOCK_SECONDS

# PostgreSQL ends the session of a process that froze in a transaction, which frees its locks.
IDLE_SECONDS = 5
STATEMENT_SECONDS = 7
# Past this, PostgreSQL itself is frozen or out of reach.
ANSWER_SECONDS = STATEMENT_SECONDS + 1


class Cursor(base.Cursor):  # type: ignore[name-defined,misc]
    def executemany(self, query: str, params_seq: Iterable[Any]) -> None:
        """psycopg would use a pipeline, during which PostgreSQL never sees a frozen client as idle."""
        self.execute("; ".join(self.mogrify(query, params) for params in params_seq))


class PreparingCursor(base.ServerBindingCursor):  # type: ignore[name-defined,misc]
    def execute(self, query: str, params: Any) -> Any:
        """Only its statements are prepared. Django leaves that off for the connection."""
        self.connection.prepare_threshold = 0
        try:
            return super().execute(query, params)
        finally:
            self.connection.prepare_threshold = None


class TimeLimitedConnection(psycopg.Connection[Any]):
    @classmethod
    def connect(cls, *arguments: Any, **options: Any) -> Any:
        options["cursor_factory"] = Cursor
        connection = super().connect(*arguments, **options)
        connection.execute(
            f"SET lock_timeout = '{LOCK_SECONDS}s'; SET statement_timeout = '{STATEMENT_SECONDS}s';"
            f" SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'"
        )
        return connection

    def wait(self, *arguments: Any, **options: Any) -> Any:
        """Every exchange with the server passes here. libpq has a limit only for connecting."""
        options["timeout"] = ANSWER_SECONDS
        try:
            return super().wait(*arguments, **options)
        except psycopg.Error as error:
            # These are failures of PostgreSQL itself, such as of its disk, so callers must answer 503.
            if error.sqlstate == "XX000" or error.diag.severity_nonlocalized in ("FATAL", "PANIC"):
                raise psycopg.OperationalError(str(error)) from error
            if self.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:  # The answer never came.
                self.pgconn.finish()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    is_down = False
    probing = Lock()

    def limit_waits(self) -> None:
        """Migrations, backups and checks go without: they rightly take long."""
        self.close_pool()  # type: ignore[attr-defined]
        self.settings_dict["OPTIONS"]["pool"]["connection_class"] = TimeLimitedConnection

    def preparing_cursor(self) -> Any:
        """PostgreSQL keeps the plan of each statement that it runs."""
        if self.queries_logged:  # Django can't read back the text of a prepared statement.
            return self.cursor()
        self.ensure_connection()
        return self.make_cursor(PreparingCursor(self.connection))

    def get_new_connection(self, conn_params: Any) -> Any:
        """While the database is down, one thread waits for it, and the others fail at once."""
        if not DatabaseWrapper.is_down:
            return self._connect(conn_params)
        if not self.probing.acquire(blocking=False):
            raise psycopg.OperationalError("PostgreSQL does not answer")
        try:
            return self._connect(conn_params)
        finally:
            self.probing.release()

    def _connect(self, conn_params: Any) -> Any:
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.OperationalError:
            DatabaseWrapper.is_down = True
            raise
        DatabaseWrapper.is_down = False
        return connection
