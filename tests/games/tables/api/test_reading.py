import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.tables.api import tables
from tests.games.seating import sit_down
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.both_databases


def listed(player, **query):
    return [table["id"] for table in ok(player.get("tables/", **query))["results"]]


def waiting_on(seat, party):
    if party.asked != seat:
        party.move()
    return party.id


def test_the_list_puts_first_what_waits_for_me_soonest(guest):
    lea, sam = guest("Léa"), guest("Sam")
    no_clock = waiting_on(0, sit_down(lea, sam, turn_seconds=None))
    theirs = waiting_on(1, sit_down(lea, sam, turn_seconds=60))
    soon = waiting_on(1, sit_down(sam, lea, turn_seconds=600))
    later = waiting_on(0, sit_down(lea, sam, turn_seconds=6000))
    lobby = sit_down(lea, seats=2).id
    finished = sit_down(lea, sam)
    ok(finished.post(0, "resign"))
    sit_down(sam, guest())
    assert listed(lea) == [soon, later, no_clock, theirs, lobby, finished.id]
    assert listed(lea, status="finished") == [finished.id]
    refused(lea.get("tables/", status="late"), 400, "invalid")


def test_the_list_costs_the_same_queries_however_long_it_is(guest):
    lea, sam = guest("Léa"), guest("Sam")
    counts = []
    for more in (1, 12):
        for _ in range(more):
            sit_down(lea, sam)
            sit_down(lea, seats=2)
        with CaptureQueriesContext(connection) as queries:
            page = ok(lea.get("tables/"))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    rest = ok(lea.client.get(page["next"]))
    assert (len({table["id"] for table in page["results"] + rest["results"]}), rest["next"]) == (26, None)


def test_the_log_comes_in_pages_after_a_seq(guest, monkeypatch):
    party = sit_down(guest(), guest())
    for _ in range(4):
        party.move()
    whole = party.log()
    monkeypatch.setattr(tables.Log, "page_size", 2)
    page = ok(party.players[0].get(f"tables/{party.id}/log/", after=whole[0]["seq"]))
    rest = ok(party.players[0].client.get(page["next"]))
    assert (page["results"] + rest["results"], rest["next"]) == (whole[1:], None)
    refused(party.players[0].get(f"tables/{party.id}/log/", after="x"), 400, "invalid")


def test_the_seed_shows_only_once_the_game_is_over(guest):
    party = sit_down(guest(), guest())
    party.move()
    seed = party.row.seed
    for route in ("", "log/", "replay/"):
        assert seed not in party.players[0].get(f"tables/{party.id}/{route}").text
    assert ok(party.post(0, "resign"))["seed"] == seed


def test_how_far_i_have_followed_is_remembered_and_never_goes_back(guest):
    party = sit_down(guest(), guest())
    seat = party.asked
    seq = party.move(seat)["seq"]
    assert (party.seen_by(seat)["seen_seq"], party.seen_by(1 - seat)["seen_seq"]) == (seq, 0)
    for told in (seq + 50, 1):
        ok(party.post(1 - seat, "seen", seq=told), 204)
        assert party.seen_by(1 - seat)["seen_seq"] == seq


def test_hints_need_everyone_unless_only_bots_sit(guest):
    assert sit_down(guest(), bots=["easy"]).seen_by()["hints"]
    party = sit_down(guest(), guest())
    assert [ok(party.post(seat, "hints", on=True))["hints"] for seat in (0, 1)] == [False, True]
    assert not ok(party.post(0, "hints", on=False))["hints"]


def test_a_watch_link_shows_the_onlooker_s_view_until_it_is_revoked(pushed, guest):
    party = sit_down(guest(), guest(), options={"secret_card": True})
    code = ok(party.post(1, "watch-link"))["watch_code"]
    party.move()
    watched = ok(Visitor().get(f"watch/{code}/"))
    assert (watched["you"], watched["view"]["secrets"], watched["legal_moves"]) == (None, [None, None], [])
    assert not any(player.id in str(watched) for player in party.players)
    assert pushed[code][-1]["table"] == watched
    assert ok(Visitor().get(f"watch/{code}/log/"))["results"] == party.log()
    ok(party.players[0].delete(f"tables/{party.id}/watch-link/"))
    party.move()
    assert pushed[code][-1] == {"type": "unwatched", "code": code}
    refused(Visitor().get(f"watch/{code}/replay/"), 404, "not_found")


def test_games_describe_their_options_in_the_reader_s_language(db):
    games = ok(Visitor(**{"Accept-Language": "fr"}).get("games/"))["results"]
    assert [(game["id"], game["min_seats"], game["max_seats"]) for game in games] == [
        ("mantis", 2, 6),
        ("magot", 2, 4),
    ]
    assert [choice["label"] for choice in games[1]["options"][0]["choices"]] == ["Stratégie", "Hasard"]
