"""What the hard bot would play in a person's seat, from that seat's view alone."""

from random import Random

from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from core.errors import ApiError
from games import bots
from games.analysis.models import HintedTable
from games.models import Status
from games.tables import presenters, queries
from games.tables.actions import stand_ins
from games.tables.actions.locking import LockedTable, lock_table
from games.tables.any_game import AnyMove


class HintedMove(Struct):
    """`chance` is the seat's to win the game after it. `share` is how often the hard bot makes it here."""

    move: AnyMove
    chance: float
    share: float
    odds: str


class Hint(Struct):
    """`moves` are all the legal ones: the suggested `move`, then the others from best to worst."""

    decision: int
    move: AnyMove
    moves: list[HintedMove]


def take(table_id: str, player_id: str, decision: int, number: int | None) -> Hint:
    with lock_table(table_id, player_id) as locked:
        seat = _entitled_seat(locked, player_id, decision, number)
        hinted, _created = HintedTable.objects.get_or_create(
            table_id=table_id, defaults={"seats_mask": 0, "hints": []}
        )
        if hinted.hints is not None and not hinted.covers(decision, seat):
            hinted.hints.append([decision, seat])
        hinted.seats_mask |= 1 << seat
        hinted.save()
    game = locked.game
    situation = bots.situation_of(game, locked.state, seat, locked.options, queries.events_of(locked))
    prospects = stand_ins.POOL.run(bots.prospects, game.id, situation)
    # Asking again gives the same hint, and no rival can work out which.
    move = bots.draw(prospects, Random(salted_hmac("hint", f"{table_id} {decision} {seat}").digest()))
    moves = [
        HintedMove(one.move, _chance(one, seat), round(one.share, 3), one.odds.render(translation))
        for one in prospects
    ]
    return Hint(decision, move, sorted(moves, key=lambda one: (one.move != move, -one.chance, -one.share)))


def _chance(prospect: bots.Prospect, seat: int) -> float:
    chance = prospect.chances[seat]
    return round(chance, 3) if prospect.exact else bots.uncertain(chance)


def _entitled_seat(locked: LockedTable, player_id: str, decision: int, number: int | None) -> int:
    seat = locked.seat_of(player_id, presenters.viewer(locked, player_id, number))
    locked.require(Status.PLAYING)
    locked.require_allowed("hints")
    if not locked.hints:
        raise ApiError("forbidden", _("Hints are off at this table: everyone must agree to them."))
    if decision != locked.table.decision:
        raise ApiError("stale_decision", _("This hint comes too late: the game has moved on."))
    if seat.number not in locked.waiting_for or seat.resigned:
        raise ApiError("not_your_turn", _("A hint is for your turn."))
    return seat.number
