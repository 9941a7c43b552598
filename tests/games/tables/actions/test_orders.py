import pytest

from tests.games.seating import act_on_what_is_due, answers, sit_down
from tests.people import ok, refused


@pytest.fixture(autouse=True)
def _known_deal(monkeypatch):
    monkeypatch.setattr("games.tables.actions.lobby.new_seed", lambda: bytes(32))


def leave(party, seat, **orders):
    return party.players[seat].put(f"tables/{party.id}/orders/", orders=orders)


def orders(party, seat):
    return ok(party.players[seat].get(f"tables/{party.id}/orders/"))["orders"]


def test_an_order_is_secret_and_waits_for_the_people(pushed, guest):
    party = sit_down(guest(), guest(), game="magot", options={"mode": "chance"})
    before = party.seen_by(1)
    assert not any(orders(party, 0).values())
    pushed.clear()
    assert ok(leave(party, 0, pick_for_me=True))["orders"]["pick_for_me"]
    act_on_what_is_due()
    assert (party.seen_by(1), pushed[party.players[1].id], any(orders(party, 1).values())) == (
        before,
        [],
        False,
    )
    party.move(1)
    act_on_what_is_due()
    assert answers(party) == [(1, "player"), (0, "order")]


@pytest.mark.both_databases
def test_a_seat_with_an_order_is_not_timed_out(clock, guest):
    party = sit_down(guest(), guest(), game="magot", options={"mode": "chance"}, turn_seconds=60)
    ok(leave(party, 0, pick_for_me=True))
    clock.run(minutes=1)
    assert answers(party) == [(1, "timeout"), (0, "order")]


@pytest.mark.both_databases
def test_an_order_for_a_tie_holds_for_the_next_exchange_alone(guest):
    party = sit_down(guest(), guest(), game="magot")
    hands = [party.seen_by(seat)["view"]["hand"] for seat in (0, 1)]
    shared = next(card for card in hands[0] if card in hands[1])
    then = next(card for card in hands[0] if card != shared)
    ok(leave(party, 0, after_tie=then))
    for seat in (0, 1):
        ok(party.post(seat, "moves", decision=1, move={"type": "play", "card": shared}))
    party.move(1)
    act_on_what_is_due()
    assert (party.log()[-1]["by"], party.log()[-1]["move"]["card"]) == ("order", then)
    assert orders(party, 0)["after_tie"] is None


def test_an_unknown_order_is_refused(guest):
    party = sit_down(guest(), guest(), game="magot")
    assert "cheapest_ante" in refused(leave(party, 0, win=True), 400, "invalid")["detail"]
    refused(leave(party, 0, cheapest_ante=1), 400, "invalid")


@pytest.mark.parametrize(
    ("game", "options", "offered", "idle"),
    [
        ("mantis", {"steal_penalty": True}, [], {"only_move": True}),
        ("magot", {"mode": "strategy"}, ["only_move", "cheapest_ante", "after_tie"], {"pick_for_me": True}),
        ("magot", {"mode": "chance"}, ["only_move", "cheapest_ante", "pick_for_me"], {"after_tie": "leaf"}),
    ],
)
def test_a_table_offers_and_takes_only_orders_that_can_answer_there(guest, game, options, offered, idle):
    party = sit_down(guest(), guest(), game=game, options=options)
    standing = ok(party.players[0].get(f"tables/{party.id}/orders/"))
    assert [order["id"] for order in standing["offered"]] == list(standing["orders"]) == offered
    detail = refused(leave(party, 0, **idle), 400, "invalid")["detail"]
    assert (", ".join(offered) or "none here") in detail


@pytest.fixture
def tied(guest):
    """Seat 0 left an order for a tie, and the exchange has tied. Gives the table and the card."""
    party = sit_down(guest(), guest(), game="magot")
    hands = [party.seen_by(seat)["view"]["hand"] for seat in (0, 1)]
    shared = next(card for card in hands[0] if card in hands[1])
    then = next(card for card in hands[0] if card != shared)
    ok(leave(party, 0, after_tie=then))
    for seat in (0, 1):
        ok(party.post(seat, "moves", decision=1, move={"type": "play", "card": shared}))
    return party, then


def test_an_order_that_is_about_to_be_played_shows_to_its_owner_alone(tied):
    party, card = tied
    standing = ok(party.players[0].get(f"tables/{party.id}/orders/"))
    assert (standing["orders"]["after_tie"], standing["answering"]) == (card, ["after_tie"])
    assert [party.seen_by(seat)["ordered_seats"] for seat in (0, 1)] == [[0], []]


def test_an_order_that_is_about_to_be_played_can_be_withdrawn(pushed, tied):
    party, card = tied
    assert orders(party, 0)["after_tie"] == card
    pushed.clear()
    ok(leave(party, 0, after_tie=None))
    told = [[message["table"]["ordered_seats"] for message in pushed[player.id]] for player in party.players]
    assert told == [[[]], []]
    party.move(1)
    act_on_what_is_due()
    assert party.seen_by()["waiting_for"] == [0]


def test_changing_another_order_keeps_the_one_that_is_about_to_be_played(tied):
    party, card = tied
    ok(leave(party, 0, **orders(party, 0) | {"cheapest_ante": True}))
    party.move(1)
    act_on_what_is_due()
    assert (party.log()[-1]["by"], party.log()[-1]["move"]["card"]) == ("order", card)
