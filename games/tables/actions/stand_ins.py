"""The moves that bots choose, for their own seats and for people who are not playing."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from core.thinking.pool import Pool
from games import bots
from games.models import Actor, Seat, SeatKind, Status
from games.rules.game import Event, Move
from games.tables import queries
from games.tables.actions.locking import LockedTable
from games.tables.loaded import LoadedTable

# For all that a bot works out in milliseconds: also hints, answers to puzzles, and par.
POOL = Pool("bots", patience=1)


def choose(loaded: LoadedTable, seat: Seat, state: Any, events: Sequence[Event]) -> Move:
    level = cast(bots.Level, seat.bot_level or bots.STAND_IN)
    situation = bots.situation_of(loaded.game, state, seat.number, loaded.options, events)
    return think(loaded.game.id, level, situation, loaded.policy.chance_of_bots(loaded.table))


def think(game_id: str, level: bots.Level, situation: bots.Situation[Any], rng: Random) -> Move:
    if bots.is_slow(game_id, level) and len(situation.legal_moves) > 1:
        return POOL.run(bots.choose, game_id, level, situation, rng)
    return bots.choose(game_id, level, situation, rng)


def actor_at(seat: Seat) -> str:
    return Actor.BOT if seat.kind == SeatKind.BOT else Actor.AUTOPILOT


def play_out(locked: LockedTable) -> None:
    """Finishes a running game at once, with one push at its end."""
    if locked.table.status != Status.PLAYING:
        return
    events = list(queries.events_of(locked))
    while waiting := locked.waiting_for:
        locked.keep_entry()
        seat = locked.seats[waiting[0]]
        events += locked.play(seat, choose(locked, seat, locked.state, events), actor_at(seat))
    locked.save()
