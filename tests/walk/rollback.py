from contextlib import contextmanager

from django.db import transaction


@contextmanager
def rolled_back():
    """Each route starts from the same data."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
