from random import Random

import pytest

from games.analysis.models import HintedTable
from games.models import Table
from games.rules.registry import GAMES
from tests.games.seating import act_on_what_is_due, sit_down
from tests.people import ok, refused


def agreed(*players, **chosen):
    party = sit_down(*players, **chosen)
    for seat in range(len(players)):
        ok(party.post(seat, "hints", on=True))
    return party


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_player_can_follow_hints_to_the_end(guest, game):
    party = sit_down(guest(), game=game, bots=["easy"])
    act_on_what_is_due()
    while (table := party.seen_by())["status"] == "playing":
        hint = ok(party.post(0, "hint", decision=table["decision"]))
        assert hint["moves"][0]["move"] == hint["move"]
        assert sorted(str(one["move"]) for one in hint["moves"]) == sorted(map(str, table["legal_moves"]))
        ok(party.post(0, "moves", decision=table["decision"], move=hint["move"]))
        act_on_what_is_due()
    refused(party.post(0, "hint", decision=table["decision"]), 409, "wrong_status")


def test_hints_need_everyone_to_agree(pair):
    party = sit_down(*pair)
    ok(party.post(party.asked, "hints", on=True))
    refused(party.post(party.asked, "hint", decision=1), 403, "forbidden")
    assert not HintedTable.objects.exists()


def test_a_hint_is_only_for_my_own_seat_on_my_turn(pair, guest):
    party = agreed(*pair)
    asked = party.asked
    refused(party.post(1 - asked, "hint", decision=1), 409, "not_your_turn")
    refused(party.post(1 - asked, "hint", decision=1, seat=asked), 403, "forbidden")
    refused(party.post(asked, "hint", decision=2), 409, "stale_decision")
    refused(guest("Eve").post(f"tables/{party.id}/hint/", decision=1), 404, "not_found")
    assert not HintedTable.objects.exists()


def test_a_host_who_does_not_play_gets_no_hint(pair):
    host, player = pair
    party = sit_down(host, player, bots=["easy"], seats=2, host_plays=False)
    refused(party.post(0, "hint", decision=1), 403, "forbidden")


@pytest.mark.parametrize(("game", "options"), [("mantis", {"secret_card": True}), ("magot", {})])
def test_a_hint_stays_the_same_whatever_is_hidden(pair, guest, game, options):
    party, rules = agreed(*pair, guest("Noé"), game=game, options=options), GAMES[game]
    seat = party.asked
    first = ok(party.post(seat, "hint", decision=1))
    for number in range(5):
        redrawn = rules.redraw(rules.load(party.row.state), seat, Random(number))
        Table.objects.update(state=rules.dump(redrawn))
        assert ok(party.post(seat, "hint", decision=1)) == first


def test_the_odds_are_in_the_callers_language(guest):
    french = {"Accept-Language": "fr"}
    party = agreed(guest("Léa", **french), guest("Sam", **french), game="magot")
    assert ok(party.post(0, "hint", decision=1))["moves"][0]["odds"].startswith("Sur 6 cartes possibles")
