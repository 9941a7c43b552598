"""Processes that share a PostgreSQL database may not share a data folder, yet they need one key.

With different keys, a player would be logged out each time they reached another server. So the
database keeps the first key that was generated, or just the fingerprint of TABLEE_SECRET_KEY.
"""

from hashlib import sha256

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

TABLE = "tablee_key"


def fingerprint(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def record(key: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} (fingerprint text NOT NULL, generated text)")
        generated = None if settings.KEY_IS_GIVEN else key
        cursor.execute(f"INSERT INTO {TABLE} VALUES (%s, %s)", [fingerprint(key), generated])


def adopt() -> None:
    """Uses the database's key, or records ours. Call it under the migration lock, before signing."""
    if connection.vendor != "postgresql":
        return
    row = None
    if TABLE in connection.introspection.table_names():
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT fingerprint, generated FROM {TABLE}")
            row = cursor.fetchone()
    if row is None:
        record(settings.SECRET_KEY)
    elif row[1] and not settings.KEY_IS_GIVEN:
        settings.SECRET_KEY = row[1]
    elif row[0] != fingerprint(settings.SECRET_KEY):
        raise ImproperlyConfigured(
            "This database belongs to a site with another key. Give every server and worker the same"
            " TABLEE_SECRET_KEY, or leave it unset if the site began without one."
        )
