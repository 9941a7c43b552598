"""What every server and worker does first, whichever command started it."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from config import data_folder
from config.server import (
    database,
    identity,
    known_sites,
    locks,
    redis_claim,
    safety_copies,
    site_key,
    stored_settings,
)
from core.outages import redis_error

logger = logging.getLogger(__name__)

SILENT = (
    "This restored site sends no notice or mail. If it is the real one, run 'tablee go-live' and restart."
)


@contextmanager
def using_redis() -> Iterator[None]:
    try:
        yield
    except redis_error() as error:
        raise ImproperlyConfigured(f"Can't use the Redis at REDIS_URL: {error}") from None


def check_redis() -> None:
    """Messages to sockets are sent by a script, which a Redis user may be forbidden to run."""
    from redis import Redis  # A site with no Redis does not load it.

    with using_redis(), Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS) as client:
        client.eval("return redis.call('PUBSUB', 'NUMSUB')", 0)


def check_stores() -> None:
    database.check_connection()
    if settings.REDIS_URL:
        check_redis()
    known_sites.refuse_lost_site()


@cache  # It runs once in a process. The cache keeps the lock until the process ends.
def join_site() -> ExitStack:
    """Checks the database and Redis, takes the site's lock, migrates, and settles the key."""
    with ExitStack() as stack, data_folder.kept_private(settings.DATA_DIR), closing(connection):
        check_stores()
        stack.enter_context(locks.serving())
        database.migrate()
        with locks.migrating():
            site_key.establish()
            site = identity.establish()
            known_sites.remember()
            safety_copies.delete_expired()
        if settings.REDIS_URL:
            with using_redis():
                redis_claim.hold(site.id)
        if connection.vendor == "sqlite":
            connection.pin()  # type: ignore[attr-defined]
        else:
            connection.limit_waits()  # type: ignore[attr-defined]
        if site.is_copy:
            logger.warning(SILENT)
        stored_settings.load_at_start()
        return stack.pop_all()


def join_site_as_worker() -> None:
    """A worker makes no site: with the wrong settings, it would run an empty one unnoticed."""
    if not settings.REDIS_URL:
        raise ImproperlyConfigured("A worker needs REDIS_URL. Without Redis, 'tablee serve' does its work.")
    check_stores()
    if not known_sites.site_exists():
        print(
            f"There is no site in {locks.location()}. Waiting for a server to make it.", file=sys.__stderr__
        )
    while not known_sites.site_exists():
        time.sleep(0.5)
    join_site()
