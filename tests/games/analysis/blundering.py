"""Games with mistakes in them, and the puzzles that they leave."""

import msgspec
import pytest

from games import bots
from games.analysis import reviews
from games.analysis.models import Puzzle
from games.models import LogEntry, Table
from games.tables import queries
from tests.games.seating import act_on_what_is_due, sit_down
from tests.people import ok


def blunder(party, before=lambda seat, decision: None, stop_after=1000):
    """Plays on, with the move that the hard bot likes least."""
    for _ in range(stop_after):
        act_on_what_is_due()
        (loaded,) = queries.load_many([party.id])
        if not loaded.waiting_for:
            break
        seat, decision = loaded.waiting_for[-1], loaded.table.decision
        situation = bots.situation_of(
            loaded.game, loaded.state, seat, loaded.options, queries.events_of(loaded)
        )
        worst = min(bots.prospects(loaded.game.id, situation), key=lambda one: one.chances[seat])
        before(seat, decision)
        move = msgspec.to_builtins(worst.move)
        ok(party.post(seat, "moves", decision=decision, seat=seat, move=move))
    return party


def look(player, query=""):
    ok(player.post(f"me/reviews/{query}"))
    reviews.write_due()
    return ok(player.get(f"me/puzzles/{query}"))


def blundered(*players, **chosen):
    """A game in which the first player has puzzles. Few games of blunders have none."""
    for _ in range(20):
        party = blunder(sit_down(*players, **chosen), stop_after=40)
        if party.row.status == "playing":
            ok(party.post(1, "resign"))
        if look(players[0])["ready"]:
            return party
        Table.objects.filter(id=party.id).delete()
    pytest.fail("No game had a clear mistake")


def made_in_the_game(card):
    puzzle = Puzzle.objects.get(id=card["id"])
    return LogEntry.objects.get(table=puzzle.table_id, seq=puzzle.seq)


def answer(player, card, move):
    return ok(player.post(f"me/puzzles/{card['id']}/answer/", move=move))


def months_of(player, query=""):
    return {one["game"]: one["months"] for one in ok(player.get(f"me/progress/{query}"))["results"]}
