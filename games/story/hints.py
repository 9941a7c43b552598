"""What the hard bot would play in a person's seat, from that seat's view alone."""

from random import Random

from django.utils.crypto import salted_hmac
from msgspec import Struct

from accounts.refusals import Refusal
from accounts.words import say
from games import bots, presenters, reading
from games.actions.change import Change, changing
from games.models import PLAYING
from games.shapes import AnyMove
from games.story.models import HintedTable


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
    with changing(table_id, player_id) as change:
        seat = _entitled_seat(change, player_id, decision, number)
        HintedTable.objects.get_or_create(table_id=table_id)
    table, game = change.table, change.game
    told = [event for events in reading.log_of(table).values_list("events", flat=True) for event in events]
    situation = bots.situation_of(game, change.state, seat, table.options, game.read_events(told))
    prospects = bots.prospects(game.id, situation)
    # Asking again gives the same hint, and no rival can work out which.
    move = bots.draw(prospects, Random(salted_hmac("hint", f"{table_id} {decision} {seat}").digest()))
    moves = [
        HintedMove(one.move, round(one.chances[seat], 3), round(one.share, 3), say(**one.odds))
        for one in prospects
    ]
    return Hint(decision, move, sorted(moves, key=lambda one: (one.move != move, -one.chance, -one.share)))


def _entitled_seat(change: Change, player_id: str, decision: int, number: int | None) -> int:
    seat = change.seat_of(player_id, presenters.viewer(change, player_id, number))
    change.require(PLAYING)
    if not change.hints:
        raise Refusal(
            "forbidden",
            en="Hints are off at this table: everyone must agree to them.",
            fr="Les conseils sont coupés à cette table : tout le monde doit être d’accord.",
        )
    if decision != change.table.decision:
        raise Refusal(
            "stale_decision",
            en="This hint comes too late: the game has moved on.",
            fr="Ce conseil arrive trop tard : la partie a avancé.",
        )
    if seat.number not in change.waiting_for or seat.resigned:
        raise Refusal("not_your_turn", en="A hint is for your turn.", fr="Un conseil se demande à ton tour.")
    return seat.number
