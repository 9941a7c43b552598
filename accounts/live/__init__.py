"""Hurries news to open sockets. Nothing here is the truth, so nothing here may fail its caller."""

from functools import partial
from typing import Any

from django.db import transaction

from accounts.api.kit.json import encode
from accounts.live import switchboard
from accounts.live.presence import is_looking, is_online
from accounts.live.switchboard import HANG_UP, is_alive, start

__all__ = ["close_sockets", "is_alive", "is_looking", "is_online", "push", "start"]


def push(player_id: str, message: Any) -> None:
    """Sends a struct or a dict to a player's sockets, once the current transaction is committed."""
    transaction.on_commit(partial(switchboard.publish, [(player_id, encode(message).decode())]))


def close_sockets(credential_id: str) -> None:
    transaction.on_commit(partial(switchboard.publish, [(credential_id, HANG_UP)]))
