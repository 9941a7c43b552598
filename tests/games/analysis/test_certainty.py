"""A review and a hint claim no more than they know, and a review's parts agree."""

import msgspec
import pytest

from games.analysis import reviews
from games.analysis.models import Review
from games.bots.magot import odds
from games.models import Table
from games.rules.magot.events import Won
from games.rules.mantis.cards import CARDS
from games.rules.registry import GAMES
from tests.games.analysis import test_luck
from tests.games.seating import sit_down
from tests.people import ok


@pytest.fixture(scope="module")
def games():
    """Reviews of Magot, each with the events of its log by `seq`."""
    found, analyse = [], test_luck.analyse

    def keep(game, options, seats, positions):
        events = {entry.seq: game.read_events(entry.events) for entry, _ in positions}
        found.append((analyse(game, options, seats, positions), events))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(test_luck, "analyse", keep)
        for number in range(60):
            test_luck.reviewed("magot", [None, None], number)
        for number in (1, 9, 17, *range(2, 9)):
            test_luck.reviewed("magot", [None] * 3, number)
    return found


def test_only_the_result_is_certain(games):
    running = [chance for review, _ in games for point in review.points[:-1] for chance in point.chances]
    assert (min(running), max(running)) == (0.001, 0.999)


def test_a_turning_point_is_never_a_round_that_a_rival_won(games):
    told = [
        (turn.seat, wins[-1].seat)
        for review, events in games
        for turn in review.turning_points
        if (wins := [event for event in events[review.points[turn.point].seq] if isinstance(event, Won)])
    ]
    assert len(told) > 30
    assert [gainer for gainer, _ in told] == [winner for _, winner in told]


def test_a_mistake_counts_against_its_author_whatever_the_others_gave_back(games):
    blamed = [
        (review.seats[turn.miss.seat], turn.miss)
        for review, _ in games
        for turn in review.turning_points
        if turn.miss and turn.miss.cost > 0.1
    ]
    assert any(story.choice > -0.08 for story, _ in blamed)
    assert all(story.own_choice < -0.08 for story, _ in blamed)


def test_the_verdict_agrees_with_the_turning_points(games):
    pairs = {(review.verdict, turn.cause) for review, _ in games for turn in review.turning_points}
    assert ("luck", "choice") not in pairs
    assert {("luck", "luck"), ("both", "choice"), ("choice", "choice")} <= pairs
    for review, _ in games:
        if review.verdict == "choice":
            assert "choice" in [turn.cause for turn in review.turning_points]


def test_a_review_stored_by_the_first_release_is_worked_out_again(finished, monkeypatch):
    Review.objects.create(table_id=finished.id, due_at=finished.row.finished_at)
    reviews.write_due()
    path = f"tables/{finished.id}/review/"
    expected = ok(finished.players[0].get(path))
    stored = {
        "points": [{"seq": 1, "chances": [1.0, 0.0]}, {"seq": 2, "chances": [0.0, 1.0]}],
        "turning_points": [{"point": 1, "seat": 1, "cause": "luck", "miss": None, "sentence": None}],
        "seats": [{"luck": 0.5, "choice": 0, "choices": 0, "good_choices": 0, "worst_miss": None}] * 2,
        "luck_share": 1.0,
    }
    Review.objects.update(analysis=stored)
    assert ok(finished.players[0].get(path)) == expected
    monkeypatch.setattr(reviews, "POOL", None)
    assert ok(finished.players[0].get(path)) == expected


def hinted_chances(party, **position):
    """The chances of seat 0's hint, on its turn in this position."""
    game = GAMES[party.row.game]
    state = msgspec.structs.replace(game.load(party.row.state), **position)
    Table.objects.update(state=game.dump(state))
    for seat in (0, 1):
        ok(party.post(seat, "hints", on=True))
    return [one["chance"] for one in ok(party.post(0, "hint", decision=1))["moves"]]


def test_a_hint_of_magot_is_never_certain(pair):
    party = sit_down(*pair, game="magot", options={"mode": "chance"})
    assert set(hinted_chances(party, purses=((5,) * 30, ()), bag=(1,), due=1, loot=())) == {0.999}


def test_a_hint_of_mantis_is_certain_only_of_a_move_that_ends_the_game(pair):
    party = sit_down(*pair)
    state = GAMES["mantis"].load(party.row.state)
    row = dict.fromkeys(CARDS[state.deck[0]].back, 1)
    score, steal = hinted_chances(party, turn=0, rows=(row, {}), piles=({"red": 14}, {}))
    assert score == 1
    assert 0.9 < steal < 1


@pytest.mark.parametrize(("unseen", "tenths"), [((4, 2, 1), 9), ((4, 0, 0), 10)])
def test_the_odds_of_a_card_are_ten_in_ten_only_when_that_is_sure(unseen, tenths):
    assert str(odds.of_card(0, unseen, 3)) == f"About {tenths} chances in 10 to stay in the round."
