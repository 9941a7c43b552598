import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import transaction

_sqlite_writer = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """`atomic`, where this process's threads queue for SQLite. Left to poll, some would wait for seconds."""
    connection = transaction.get_connection()
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writer if must_queue else nullcontext(), transaction.atomic():
        yield
