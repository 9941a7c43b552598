"""What the bots of every registered game must do, at every number of seats and over its options."""

from functools import cache
from random import Random
from typing import get_args

import pytest

from games import bots
from games.rules.registry import GAMES
from tests.games.playing import in_french, level, play, settings

LEVELS = get_args(bots.Level)

pytestmark = pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.id}-{seats}")
        for game in GAMES.values()
        for seats in range(game.min_seats, game.max_seats + 1)
    ],
)


@cache
def positions(game, seats):
    """Options and steps from one game among bots for each combination of options. A wrong move raises."""
    rng, found = Random(seats), []
    for number, options in enumerate(options for count, options in settings(game) if count == seats):
        players = [level(game, LEVELS[(number + seat) % len(LEVELS)]) for seat in range(seats)]
        steps = play(game, options, rng.randbytes(32), players, rng)[:-1]
        found += [(options, step) for step in [*rng.sample(steps, 4), steps[-1]]]
    return found


@pytest.mark.parametrize("name", LEVELS)
def test_a_choice_is_legal_and_does_not_change_when_the_hidden_is_redrawn(game, seats, name):
    for number, (options, (state, events, seat, _)) in enumerate(positions(game, seats)):
        true, redrawn = (
            bots.choose(game.id, name, bots.situation_of(game, one, seat, options, events), Random(number))
            for one in (state, game.redraw(state, seat, Random(number)))
        )
        assert true == redrawn
        assert true in game.legal_moves(state, seat)


def test_each_legal_move_has_a_prospect(game, seats):
    for options, (state, events, seat, _) in positions(game, seats):
        prospects = bots.prospects(game.id, bots.situation_of(game, state, seat, options, events))
        assert [prospect.move for prospect in prospects] == game.legal_moves(state, seat)
        assert sum(prospect.share for prospect in prospects) == pytest.approx(1)
        for prospect in prospects:
            assert_are_chances(prospect.chances, seats)
            assert prospect.share >= 0
            assert str(prospect.odds) != in_french(prospect.odds)


def test_every_position_has_chances(game, seats):
    for _, step in positions(game, seats):
        assert_are_chances(bots.chances(game.id, step.state), seats)


def assert_are_chances(chances, seats):
    assert len(chances) == seats
    assert sum(chances) == pytest.approx(1)
    assert min(chances) > -1e-9
