import pytest

from tests.games.seating import sit_down
from tests.people import Visitor, ok

pytestmark = pytest.mark.django_db


def test_each_move_is_answered_with_the_table_as_its_player_would_read_it(guest):
    lea, sam = guest("Léa"), guest("Sam")
    party = sit_down(lea, sam)
    ok(lea.post("blocks/", player_id=sam.id))
    ok(sam.patch("me/", name="Read this"))
    table = party.seen_by()
    while table["status"] == "playing":
        (seat,) = table["waiting_for"]
        table = party.move(seat)
        assert table == party.seen_by(seat)
        assert table["seats"][1]["name"] == ["Sam", "Read this"][seat]


def test_a_move_on_a_shared_phone_is_answered_for_the_seat_that_moved(guest):
    party = sit_down(guest(), seats=2)
    ok(party.post(0, "locals", name="Tom"))
    table = party.seen_by()
    seat, move = table["you"], table["legal_moves"][0]
    answer = ok(party.post(0, "moves", decision=table["decision"], move=move, seat=seat))
    assert (answer["you"], party.seen_by()["you"]) == (seat, 1 - seat)


def test_a_move_is_answered_in_the_language_of_its_request(guest):
    party = sit_down(*(guest() for _ in range(3)))
    seat = party.asked
    mover, gone = party.players[seat], (seat + 2) % 3
    ok(party.players[gone].delete("me/"), 204)
    table = party.seen_by(seat)
    assert table["seats"][gone]["name"] == "Former player"
    party.players[seat] = Visitor(mover.token, mover.id, **{"Accept-Language": "fr"})
    answer = ok(party.post(seat, "moves", decision=table["decision"], move=table["legal_moves"][0]))
    assert answer["seats"][gone]["name"] == party.seen_by(seat)["seats"][gone]["name"] != "Former player"
