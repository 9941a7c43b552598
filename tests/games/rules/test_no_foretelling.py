"""The answer that closes a decision may reveal things, but nothing that is still hidden afterwards.

It is played in many redraws of one position. Those that the mover can't tell apart afterwards, by events or
view, must go on in as many ways as they would if all that is hidden were drawn yet again.
"""

from math import sqrt
from random import Random

import msgspec
import pytest

from games.rules.registry import ALL_VERSIONS
from tests.games.playing import at_random, play, settings

POSITIONS, REDRAWS = 10, 700


def variety(stories):
    return len(set(map(msgspec.json.encode, stories)))


def next_view(game, state, viewer):
    """After the next decision, answered with first moves."""
    for seat in game.waiting_for(state):
        state, _ = game.apply(state, seat, game.legal_moves(state, seat)[0])
    return game.view(state, viewer)


@pytest.mark.parametrize("game", ALL_VERSIONS, ids=lambda game: f"{game.id}-v{game.rules_version}")
def test_events_do_not_foretell_what_is_still_hidden(game):
    rng, lost, variance = Random(0), 0, 0
    for seats, options in rng.choices(list(settings(game)), k=POSITIONS):
        steps = play(game, options, rng.randbytes(32), [at_random] * seats, rng)
        state, _, seat, move = rng.choice([step for step in steps if len(game.waiting_for(step.state)) == 1])
        true, redrawn = [], []
        for _ in range(REDRAWS):
            after, told = game.apply(game.redraw(state, seat, rng), seat, move)
            seen = told, game.view(after, seat)
            true.append((seen, next_view(game, after, seat)))
            redrawn.append((seen, next_view(game, game.redraw(after, seat, rng), seat)))
        lost += variety(redrawn) - variety(true)
        variance += 2 * min(variety(redrawn), REDRAWS - variety(redrawn))
    assert variance > 200, "Events that never repeat tell too much, or this test can't judge them"
    assert lost < 2 * sqrt(variance)
