from datetime import timedelta

import msgspec
import pytest
import time_machine
from django.utils import timezone

from games.analysis import judging
from games.analysis.models import ChoiceTally, Puzzle, Review
from games.bots import mantis
from tests.games.analysis.blundering import answer, blunder, blundered, look, made_in_the_game, months_of
from tests.games.seating import SeatedTable, sit_down
from tests.people import ok, refused

pytestmark = pytest.mark.usefixtures("no_broker")


@pytest.mark.both_databases
@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_a_puzzle_is_the_position_as_its_player_saw_it_and_tells_nothing_later(pair, game):
    party = blundered(*pair, game=game)
    frames = ok(pair[0].get(f"tables/{party.id}/replay/"))["frames"]
    for card in look(pair[0])["next"]:
        made, shown = made_in_the_game(card), ok(pair[0].get(f"me/puzzles/{card['id']}/"))
        *earlier, before = (frame for frame in frames if frame["entry"]["seq"] < made.seq)
        assert (made.seat, shown["you"], shown["view"]) == (0, 0, before["view"])
        assert made.move in shown["legal_moves"]
        assert [one["seq"] for one in shown["log"]] == [one["entry"]["seq"] for one in (*earlier, before)]
        if made.secret:  # The rival chose first.
            assert (shown["log"][-1]["seat"], shown["log"][-1]["move"]) == (1, None)
        assert not any(seat["resigned"] for seat in shown["seats"])
        refused(pair[1].get(f"me/puzzles/{card['id']}/"), 404, "not_found")
        refused(pair[1].post(f"me/puzzles/{card['id']}/answer/", move=made.move), 404, "not_found")


@pytest.mark.both_databases
def test_a_missed_puzzle_comes_back_later_and_a_solved_one_retires(pair):
    lea = pair[0]
    blundered(*pair)
    before = look(lea)
    card = before["next"][0]
    mistake = made_in_the_game(card).move
    missed = answer(lea, card, mistake)
    lesson = missed["lesson"]
    assert (missed["right"], lesson["grade"], lesson["played"]["move"]) == (False, "mistake", mistake)
    assert lesson["other"]["chance"] - lesson["played"]["chance"] > 0.035
    assert lesson["reason"]["text"]
    assert answer(lea, card, mistake) == missed  # A second tap.
    assert answer(lea, card, lesson["other"]["move"])["right"]  # Copied from the lesson, so not solved.
    after = look(lea)
    assert (after["ready"], after["resting"], after["solved"]) == (before["ready"] - 1, 1, 0)
    assert after["next_return"] == missed["returns_at"]

    with time_machine.travel(timezone.now() + timedelta(days=1, minutes=1)):
        assert look(lea)["next"][0] == card | {"misses": 1}
        answer(lea, card, mistake)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        assert look(lea)["resting"] == 1
    with time_machine.travel(timezone.now() + timedelta(days=5)):
        solved = answer(lea, card, lesson["other"]["move"])
        assert (solved["right"], solved["lesson"], solved["returns_at"]) == (True, lesson, None)
        assert not answer(lea, card, mistake)["right"]
        Review.objects.update(analysis={"method": 2})
        ok(lea.get(f"tables/{card['table_id']}/review/"))
        after = look(lea)
        assert (after["ready"], after["resting"], after["solved"]) == (before["ready"] - 1, 0, 1)


def test_any_move_as_good_as_the_best_is_right(pair, monkeypatch):
    blundered(*pair)
    card = look(pair[0])["next"][0]
    real = mantis.prospects

    def level(situation):
        first, second = real(situation)
        return [msgspec.structs.replace(one, chances=[x, 1 - x]) for one, x in ((first, 0.5), (second, 0.49))]

    monkeypatch.setattr(mantis, "prospects", level)
    legal = ok(pair[0].get(f"me/puzzles/{card['id']}/"))["legal_moves"]
    assert [answer(pair[0], card, move)["right"] for move in legal] == [True, True]


def test_a_dear_ante_is_a_mistake_but_no_puzzle(pair):
    for _ in range(20):
        party = blunder(sit_down(*pair, game="magot"))
        look(pair[0])
        stories = ok(pair[0].get(f"tables/{party.id}/review/"))["analysis"]["seats"]
        worst = [story["worst_miss"] for story in stories if story["worst_miss"]]
        if any(one["played"]["type"] == "ante" and one["cost"] > judging.CLEAR for one in worst):
            break
    else:
        pytest.fail("No game had a dear ante")
    assert "ante" not in [made_in_the_game({"id": one.id}).move["type"] for one in Puzzle.objects.all()]


def test_an_answer_that_is_no_legal_move_is_refused_and_is_no_miss(pair):
    blundered(*pair)
    path = f"me/puzzles/{look(pair[0])['next'][0]['id']}/answer/"
    refused(pair[0].post(path, move={"type": "steal", "target": 0}), 422, "illegal_move")
    refused(pair[0].post(path, move={"type": "play", "card": "leaf"}), 400, "invalid")
    refused(pair[0].post(path), 400, "invalid")
    assert look(pair[0])["resting"] == 0


def test_a_profile_has_its_own_puzzles_through_its_keeper(pair):
    lea, sam = pair
    zoe = ok(lea.post("me/profiles/", name="Zoé"), 201)["id"]
    query, found = f"?profile_id={zoe}", None
    while not (found and found["ready"]):
        table = ok(lea.post("tables/", game="mantis", seats=2, company=[{"profile": zoe}]), 201)
        party = SeatedTable(table["id"], [lea, lea])
        ok(blunder(party, stop_after=24).post(0, "resign", seat=0))
        found = look(lea, query)
    path = f"me/puzzles/{found['next'][0]['id']}/"
    assert ok(lea.get(path + query))["you"] == 1
    assert not ok(lea.post(f"{path}answer/{query}", move=made_in_the_game(found["next"][0]).move))["right"]
    assert months_of(lea, query)["mantis"][0]["choices"]
    refused(lea.get(path), 404, "not_found")
    for route in (path, "me/puzzles/", "me/progress/", "me/reviews/"):
        refused(sam.get(route + query), 404, "not_found")
    ok(lea.delete(f"me/profiles/{zoe}/"), 204)
    assert not Puzzle.objects.exclude(player=lea.id).exists()


def test_a_puzzle_names_a_blocked_rival_as_at_the_block_and_goes_with_its_table(pair):
    lea, sam = pair
    party = blundered(*pair)
    ok(lea.post("blocks/", player_id=sam.id))
    ok(sam.patch("me/", name="CALL ME"))
    card = look(lea)["next"][0]
    shown = ok(lea.get(f"me/puzzles/{card['id']}/"))
    assert shown["seats"][1]["name"] == "Sam"
    told = [answer(lea, card, move) for move in shown["legal_moves"]]
    assert "CALL ME" not in str([shown, told, ok(lea.get(f"tables/{party.id}/review/"))])
    party.row.delete()
    assert (Puzzle.objects.count(), ChoiceTally.objects.count()) == (0, 0)


def test_a_review_tells_each_players_costliest_mistakes_in_the_readers_language(pair):
    party = blundered(*pair)
    english = ok(pair[0].get(f"tables/{party.id}/review/"))["analysis"]
    ok(pair[0].patch("me/", language="fr"))
    french = ok(pair[0].get(f"tables/{party.id}/review/"))["analysis"]
    story = english["seats"][0]
    gaps = [one["other"]["chance"] - one["played"]["chance"] for one in story["mistakes"]]
    assert len(gaps) == min(3, story["choices"] - story["good_choices"])
    assert (
        max(gaps)
        == pytest.approx(gaps[0], abs=0.002)
        == pytest.approx(story["worst_miss"]["cost"], abs=0.003)
    )
    assert all(bool(turn["lesson"]) == (turn["cause"] != "resignation") for turn in english["turning_points"])
    sentences = [review["seats"][0]["mistakes"][0]["reason"]["text"] for review in (english, french)]
    assert sentences[0] != sentences[1]
    assert not any(sentence in str(Review.objects.get().analysis) for sentence in sentences)


def test_a_game_that_gives_no_reasons_still_has_lessons_and_puzzles(pair, monkeypatch):
    for optional in ("explain", "phrase"):
        monkeypatch.delattr(mantis, optional)
    blundered(*pair)
    card = look(pair[0])["next"][0]
    lesson = answer(pair[0], card, made_in_the_game(card).move)["lesson"]
    assert (lesson["played"]["odds"], lesson["reason"]["kind"]) == (None, "estimate")
    assert lesson["other"]["chance"] > lesson["played"]["chance"]
