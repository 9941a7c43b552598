from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest
import time_machine
from celery import current_app
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import bots
from games.analysis import judging, progress, reviews
from games.analysis.models import ChoiceTally, HintedTable, Puzzle, Review
from games.bots import mantis
from games.models import LogEntry, Table
from games.tables import queries
from tests.games.seating import SeatedTable, act_on_what_is_due, sit_down
from tests.people import ok, refused


@pytest.fixture(autouse=True)
def _no_broker(monkeypatch):
    monkeypatch.setattr(current_app, "send_task", lambda *args, **kwargs: None)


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


def reviewed_again(party):
    Review.objects.update(analysis={"method": 2})
    return ok(party.players[0].get(f"tables/{party.id}/review/"))["analysis"]


@pytest.mark.parametrize("by", ["timeout", "autopilot", "order"])
def test_a_move_that_was_made_for_me_is_neither_a_puzzle_nor_one_of_my_choices(pair, by):
    party = blundered(*pair)
    LogEntry.objects.filter(kind="move", seat=0).update(by=by)
    assert reviewed_again(party)["seats"][0]["mistakes"] == []
    assert look(pair[0])["ready"] == months_of(pair[0])["mantis"][0]["choices"] == 0
    assert months_of(pair[1])["mantis"][0]["choices"]


def test_moves_from_before_a_seat_changed_hands_are_not_its_new_holders(pair):
    party = blundered(*pair)
    LogEntry.objects.filter(kind="resign").update(seq=1000)
    LogEntry.objects.create(table_id=party.id, seq=999, kind="handover", seat=0, at=timezone.now())
    Table.objects.update(seq=1000)
    reviewed_again(party)
    assert look(pair[0])["ready"] == months_of(pair[0])["mantis"][0]["choices"] == 0


def test_only_the_moves_that_followed_a_hint_are_left_out(pair):
    party = sit_down(*pair)
    for seat in (0, 1):
        ok(party.post(seat, "hints", on=True))
    blunder(party, lambda seat, decision: seat or ok(party.post(0, "hint", decision=decision)), stop_after=20)
    ok(party.post(1, "resign"))
    look(pair[0])

    def choices():
        return [story["choices"] for story in reviewed_again(party)["seats"]]

    helped, unaided = choices()
    assert helped == 0 < unaided
    assert not Puzzle.objects.filter(player=pair[0].id).exists()
    HintedTable.objects.update(hints=HintedTable.objects.get().hints[:1])
    assert choices()[0] > 0
    HintedTable.objects.update(hints=None)  # As an earlier version left it.
    assert choices() == [0, unaided]


def test_a_running_game_gives_no_puzzle_and_no_progress(pair):
    blunder(sit_down(*pair), stop_after=12)
    assert ok(pair[0].post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    assert (look(pair[0])["ready"], months_of(pair[0]), Review.objects.count()) == (0, {}, 0)


def test_a_daily_deal_teaches_nothing_until_its_day_has_ended(guest):
    lea = guest("Léa")
    table_id = ok(lea.post("daily/"))["id"]
    party = SeatedTable(table_id, [lea] * 6)
    blunder(party, stop_after=3)
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    blunder(party)
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    ok(party.post(0, "review"))
    reviews.write_due()
    seat = party.seen_by()["you"]
    Puzzle.objects.get_or_create(
        player_id=lea.id, table_id=table_id, seq=party.row.log.filter(seat=seat)[0].seq
    )
    hidden = Puzzle.objects.all()[0].id

    def taught():
        analysis = ok(lea.get(f"tables/{table_id}/review/"))["analysis"]
        export = ok(lea.get("me/export/"))
        return [
            any(turn["lesson"] for turn in analysis["turning_points"]),
            "reason" in str(analysis),
            "better" in str(analysis),
            bool(look(lea)["ready"]),
            bool(months_of(lea)),
            bool(export["puzzles"]),
            bool(export["choices"]),
            lea.get(f"me/puzzles/{hidden}/").status_code == 200,
            lea.post(f"me/puzzles/{hidden}/answer/", move={}).status_code != 404,
        ]

    assert not any(taught())
    with time_machine.travel(party.row.seed_secret_until + timedelta(seconds=1)):
        assert all(taught())


def test_a_game_that_is_tried_again_counts_nowhere(pair):
    lea = pair[0]
    party = blundered(*pair, options={"short": True})
    before = look(lea), months_of(lea), ChoiceTally.objects.count()
    again = SeatedTable(ok(party.post(0, "retry", seq=party.log()[0]["seq"]))["id"], [lea])
    assert blunder(again).row.status == "finished"
    assert ok(lea.post("me/reviews/")) == {"pending": 0, "not_asked": 0}
    reviews.ask(again.id)
    reviews.write_due()
    assert (look(lea), months_of(lea), ChoiceTally.objects.count()) == before


@pytest.mark.both_databases
def test_my_games_are_reviewed_ten_at_a_time_the_latest_first_and_after_those_awaited(pair, monkeypatch):
    lea, ids, written = pair[0], [], []
    for _ in range(13):
        party = sit_down(*pair)
        ok(party.post(1, "resign"))
        ids.insert(0, party.id)
    Review.objects.create(table_id=ids[1], analysis={"method": 2})
    LogEntry.objects.filter(table=ids[1], kind="start").update(events=[])
    write = reviews._write
    monkeypatch.setattr(reviews, "_write", lambda table_id: (written.append(table_id), write(table_id)))
    assert ok(lea.get("me/reviews/")) == {"pending": 0, "not_asked": 13}
    for _ in range(2):
        assert ok(lea.post("me/reviews/")) == {"pending": 10, "not_asked": 3}
    for awaited in ids[12], ids[9]:
        ok(lea.post(f"tables/{awaited}/review/"))
    reviews.write_due()
    assert written == [ids[12], ids[9], *ids[:8]]
    reviews.write_due()
    assert ok(lea.post("me/reviews/")) == {"pending": 2, "not_asked": 0}
    reviews.write_due()
    assert ok(lea.get("me/reviews/")) == {"pending": 0, "not_asked": 0}
    assert sum(month["games"] for month in months_of(lea)["mantis"]) == 12  # One is damaged.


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


def tally(player, finished_at, choices, good, game="mantis"):
    table = Table.objects.create(
        game=game,
        rules_version=1,
        options={},
        planned_seats=2,
        invite_code=str(Table.objects.count()),
        status="finished",
        finished_at=finished_at,
    )
    ChoiceTally.objects.create(player_id=player.id, table=table, seat=0, choices=choices, good_choices=good)


@pytest.mark.both_databases
def test_progress_goes_by_month_in_my_time_zone_and_claims_nothing_from_too_few(guest):
    lea = guest("Léa")
    ok(lea.patch("me/", time_zone="Europe/Paris"))
    tally(lea, datetime(2026, 1, 10, tzinfo=UTC), 19, 19)
    with CaptureQueriesContext(connection) as few:
        assert ok(lea.get("me/progress/"))["results"][0]["trend"] is None
    queries_for_one_game = len(few)
    tally(lea, datetime(2026, 1, 31, 23, 30, tzinfo=UTC), 30, 12)
    tally(lea, datetime(2026, 2, 20, tzinfo=UTC), 20, 13)
    tally(lea, datetime(2026, 5, 1, tzinfo=UTC), 50, 40)
    tally(lea, datetime(2026, 5, 1, tzinfo=UTC), 2, 1, game="magot")
    with CaptureQueriesContext(connection) as many:
        magot, mantis_ = ok(lea.get("me/progress/"))["results"]
    assert len(many) <= queries_for_one_game
    assert (magot["trend"], mantis_["trend"]) == (None, "better")
    assert mantis_["months"] == [
        {"month": "2026-01", "games": 1, "choices": 19, "good_choices": 19, "share": None},
        {"month": "2026-02", "games": 2, "choices": 50, "good_choices": 25, "share": 0.5},
        {"month": "2026-05", "games": 1, "choices": 50, "good_choices": 40, "share": 0.8},
    ]


def test_a_player_who_does_not_change_is_seldom_told_that_they_did():
    def trend(*rates):
        found = [sum(rng.random() < rate for _ in range(40)) for rate in rates]
        return progress.trend_of([progress.ProgressMonth("", 1, 40, good, good / 40) for good in found])

    rng = Random(0)
    assert 0.92 < sum(trend(0.7, 0.7, 0.7, 0.7) == "unclear" for _ in range(500)) / 500 < 0.99
    assert (trend(0.3, 0.4, 0.9, 0.9), trend(0.9, 0.3), trend(1, 1)) == ("better", "worse", "unclear")
