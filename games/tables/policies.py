"""What differs between the kinds of table. The app that makes a kind registers its policy."""

from collections.abc import Sequence
from functools import partial
from random import Random, SystemRandom
from typing import ClassVar, Literal

from django.db import transaction

from accounts.notices.outbox import NewNotice
from core import pubsub
from games.models import Seat, Table, TableKind
from games.tables.changes import Changes

Courtesy = Literal["hints", "pause", "holiday", "more_time", "autopilot", "rematch", "watch_link", "chat"]

# For bots and orders, which must not draw from a game's seed.
RANDOM = SystemRandom()


class Policy:
    """That of a casual table. A move reads only the attributes, so they cost it no query."""

    withheld: ClassVar[tuple[Courtesy, ...]] = ()
    has_onlookers: ClassVar[bool] = False
    # Whether it waits for someone to come back once all its people are on autopilot.
    sleeps: ClassVar[bool] = True
    # Whether stand-ins play it to its end when its last person resigns. Otherwise it ends where it stands.
    is_always_played_out: ClassVar[bool] = False
    # Whether it enters its players' records and ratings.
    is_recorded: ClassVar[bool] = True

    def lets_look(self, table: Table, player_id: str) -> bool:
        """Whether a player who is not at the table may see what a watcher would."""
        return False

    def shuts_out(self, table: Table, player_id: str) -> bool:
        """Whether they may not even have a seat that is handed over."""
        return False

    def admits(self, table: Table, player_id: str) -> bool:
        """Whether a player may take a free seat, be invited to one, or speak at the table."""
        return True

    def lobby_changed(self, table: Table) -> None:
        """Called at each save of a lobby, and at the one that starts or cancels it."""

    def chance_of_bots(self, table: Table) -> Random:
        """For the table's current decision."""
        return RANDOM

    def notices(
        self, table: Table, seats: Sequence[Seat], changes: Changes, usual: list[NewNotice]
    ) -> list[NewNotice]:
        """Those to record, given the `usual` ones. It runs in every move, so it makes no query."""
        return usual


POLICIES: dict[str, Policy] = {TableKind.CASUAL: Policy()}


def rights_topic(player_id: str) -> str:
    return f"rights.{player_id}"


def recheck_onlooker(player_id: str) -> None:
    """After the commit, their sockets stop following the tables that they may no longer look at."""
    transaction.on_commit(partial(pubsub.publish, [(rights_topic(player_id), pubsub.RESYNC)]))


def onlookers_topic(table_id: str) -> str:
    return f"onlookers.{table_id}"
