"""What every registered game must do, at every number of seats and with every combination of its options."""

import json
from functools import cache
from itertools import pairwise
from random import Random

import msgspec
import pytest

from games.rules.game import IllegalMove
from games.rules.registry import ALL_VERSIONS
from tests.games.playing import at_random, play, settings

GAMES_PER_SEAT_COUNT = 24

pytestmark = pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.id}-v{game.rules_version}-{seats}")
        for game in ALL_VERSIONS
        for seats in range(game.min_seats, game.max_seats + 1)
    ],
)


@cache
def random_games(game, seats):
    """Options, seed and steps of seeded random games: at least one for each combination of options."""
    rng = Random(seats)
    combinations = [options for count, options in settings(game) if count == seats]
    games = []
    for number in range(max(GAMES_PER_SEAT_COUNT, len(combinations))):
        options, seed = combinations[number % len(combinations)], rng.randbytes(32)
        games.append((options, seed, play(game, options, seed, [at_random] * seats, rng)))
    return games


def every_step(game, seats):
    return [step for _, _, steps in random_games(game, seats) for step in steps]


def through_json(value):
    return json.loads(msgspec.json.encode(value))


def test_random_games_end_with_winners(game, seats):
    for _, _, steps in random_games(game, seats):
        end = steps[-1].state
        result = game.result(end)
        assert len(result.scores) == seats
        assert result.winners
        assert result.reason
        assert not any(game.legal_moves(end, seat) for seat in range(seats))


def test_exactly_the_awaited_seats_have_moves(game, seats):
    for state, *_ in every_step(game, seats):
        moves = [game.legal_moves(state, seat) for seat in range(seats)]
        assert game.waiting_for(state) == [seat for seat in range(seats) if moves[seat]]
        assert all(len(set(legal)) == len(legal) for legal in moves)


def test_decisions_count_from_one_and_each_seat_answers_one_once(game, seats):
    for _, _, steps in random_games(game, seats):
        assert game.decision(steps[0].state) == 1
        for before, after in pairwise(steps):
            others = [seat for seat in game.waiting_for(before.state) if seat != before.seat]
            opens_another = not others and after.seat is not None
            assert game.decision(after.state) == game.decision(before.state) + opens_another
            assert not others or game.waiting_for(after.state) == others


def test_the_state_survives_storage_at_every_step(game, seats):
    for state, *_ in every_step(game, seats):
        assert game.load(game.dump(state)) == state


def test_views_moves_and_events_have_the_published_shapes(game, seats):
    for _, _, steps in random_games(game, seats):
        assert game.read_events(through_json(steps[-1].events)) == steps[-1].events
        for state, _, seat, move in steps:
            view = through_json(game.view(state, seat))
            assert through_json(msgspec.convert(view, game.view_type)) == view
            assert move is None or game.read_move(through_json(move)) == move


def test_the_seed_and_the_log_rebuild_the_game(game, seats):
    for options, seed, steps in random_games(game, seats):
        state, events = game.start(seats, options, seed)
        for step in steps[:-1]:
            assert (state, events) == (step.state, step.events)
            state, told = game.apply(game.load(game.dump(state)), step.seat, step.move)
            events += told
        assert (state, events) == steps[-1][:2]


def test_no_move_changes_the_state_that_it_is_given(game, seats):
    known = list(dict.fromkeys(step.move for step in every_step(game, seats) if step.move))
    rng = Random(0)
    for state, _, mover, move in every_step(game, seats):
        before = game.dump(state)
        for seat in range(seats):
            if (wrong := rng.choice(known)) not in game.legal_moves(state, seat):
                with pytest.raises(IllegalMove):
                    game.apply(state, seat, wrong)
        if move:
            game.apply(state, mover, move)
        assert game.dump(state) == before


def test_a_game_can_be_stopped_anywhere_and_a_resigned_seat_never_wins(game, seats):
    for number, (state, *_) in enumerate(every_step(game, seats)):
        stopped = game.load(game.dump(game.stop(state)))
        assert game.waiting_for(stopped) == []
        winners = game.result(stopped, resigned=[number % seats], reason="resigned").winners
        assert winners
        assert number % seats not in winners


def test_standing_orders_give_only_legal_moves(game, seats):
    rng = Random(0)
    for state, _, seat, _ in every_step(game, seats):
        if seat is not None:
            orders = {
                order.id: rng.choice([choice.value for choice in order.choices] or [False, True])
                for order in game.orders
            }
            assert game.ordered_move(state, seat, orders, rng) in [None, *game.legal_moves(state, seat)]
            assert game.ordered_move(state, seat, {}, rng) is None


def test_nothing_hidden_shows_in_a_view_or_the_legal_moves(game, seats):
    def seen(state, viewer):
        moves = [] if viewer is None else game.legal_moves(state, viewer)
        public = game.decision(state), game.waiting_for(state), game.scores(state)
        return msgspec.json.encode((game.view(state, viewer), moves, public))

    rng, changed = Random(0), 0
    steps = every_step(game, seats)
    for state, *_ in steps:
        viewer = rng.choice([None, *range(seats)])
        redrawn = game.redraw(state, viewer, rng)
        assert seen(redrawn, viewer) == seen(state, viewer)
        changed += redrawn != state
    assert changed > len(steps) / 2, "A redraw that changes nothing proves nothing"


def test_a_redraw_owes_nothing_to_what_was_hidden(game, seats):
    rng = Random(0)
    for state, _, seat, _ in every_step(game, seats)[::3]:
        other = game.redraw(state, seat, rng)
        assert game.redraw(other, seat, Random(1)) == game.redraw(state, seat, Random(1))


def test_events_do_not_tell_what_stays_hidden(game, seats):
    """Until a decision closes, the same answer is announced the same way whatever the mover can't see."""
    rng = Random(0)
    for state, _, seat, move in every_step(game, seats):
        if len(game.waiting_for(state)) > 1:
            assert (
                game.apply(game.redraw(state, seat, rng), seat, move)[1] == game.apply(state, seat, move)[1]
            )


def test_an_open_secret_answer_shows_to_nobody_else(game, seats):
    for state, _, seat, _ in every_step(game, seats):
        if len(game.waiting_for(state)) > 1 and game.answers_are_secret(state):
            others = [None, *(other for other in range(seats) if other != seat)]
            outcomes = [game.apply(state, seat, move) for move in game.legal_moves(state, seat)]
            seen = {
                msgspec.json.encode((told, [game.view(after, other) for other in others]))
                for after, told in outcomes
            }
            assert len(seen) == 1
