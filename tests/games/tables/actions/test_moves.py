import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts.notices import outbox
from games.models import LogEntry, Table
from games.tables.actions.moves import MoveRequest, PlayedMove, play_batch
from games.tables.audit import check_table
from games.tables.move_queue import move_queue
from tests.games.seating import act_on_what_is_due, sit_down
from tests.people import ok, refused

SCORE = {"type": "score"}


@pytest.fixture
def party(guest):
    return sit_down(guest("Léa"), guest("Sam"))


@pytest.mark.both_databases
def test_a_retried_move_is_played_once(party):
    seat = party.asked
    first = ok(party.post(seat, "moves", decision=1, move=SCORE))
    assert ok(party.post(seat, "moves", decision=1, move=SCORE)) == first
    assert [entry["kind"] for entry in party.log()] == ["start", "move"]


def test_each_misplaced_move_gets_its_own_answer(party):
    seat = party.asked
    rival = 1 - seat
    refused(party.post(rival, "moves", decision=1, move=SCORE), 409, "not_your_turn")
    refused(party.post(seat, "moves", decision=2, move=SCORE), 409, "stale_decision")
    refused(
        party.post(seat, "moves", decision=1, move={"type": "steal", "target": seat}), 422, "illegal_move"
    )
    refused(party.post(seat, "moves", decision=1, move=SCORE, seat=rival), 403, "forbidden")
    assert party.seen_by()["decision"] == 1
    party.move(seat)
    refused(
        party.post(seat, "moves", decision=1, move={"type": "steal", "target": rival}),
        409,
        "already_answered",
    )
    refused(party.post(rival, "moves", decision=1, move=SCORE), 409, "stale_decision")


def test_a_finished_table_still_knows_a_retry_from_a_new_move(party):
    table = party.play_out()
    last = party.log()[-1]
    assert (
        ok(party.post(last["seat"], "moves", decision=last["decision"], move=last["move"]))["seq"]
        == table["seq"]
    )
    refused(party.post(1 - last["seat"], "moves", decision=last["decision"], move=SCORE), 409, "wrong_status")


def test_a_lobby_takes_no_move(guest):
    refused(sit_down(guest(), seats=2).post(0, "moves", decision=1, move=SCORE), 409, "wrong_status")


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "body",
    [
        {"decision": True, "move": SCORE},
        {"decision": "1", "move": SCORE},
        {"decision": 1.0, "move": SCORE},
        {"decision": 10**30, "move": SCORE},
        {"decision": 1},
        {"decision": 1, "move": "score"},
        {"decision": 1, "move": {}},
        {"decision": 1, "move": {"type": "play", "card": "leaf"}},
        {"decision": 1, "move": {"type": "score", "target": 1}},
        {"decision": 1, "move": {"type": "steal", "target": True}},
        {"decision": 1, "move": {"type": "steal", "target": 1.0}},
    ],
    ids=str,
)
def test_a_move_of_no_known_shape_changes_nothing(party, body):
    before = party.seen_by()
    refused(party.post(party.asked, "moves", **body), 400, "invalid")
    assert party.seen_by() == before


def test_a_stranger_learns_nothing_of_a_table(party, guest):
    stranger = guest("Max")
    unknown = refused(stranger.get("tables/nothing/"), 404, "not_found")
    assert refused(stranger.get(f"tables/{party.id}/"), 404, "not_found") == unknown
    assert (
        refused(stranger.post(f"tables/{party.id}/moves/", decision=1, move={}), 404, "not_found") == unknown
    )


def test_whoever_holds_several_seats_names_the_one_that_moves(guest):
    party = sit_down(guest(), seats=2, options={"secret_card": True})
    table = ok(party.post(0, "locals", name="Mamie"))
    (seat,) = table["waiting_for"]
    assert (table["your_seats"], table["you"]) == ([0, 1], seat)
    other = ok(party.players[0].get(f"tables/{party.id}/", seat=1 - seat))
    assert (other["view"]["secrets"][seat], other["legal_moves"]) == (None, [])
    assert "seat" in refused(party.post(0, "moves", decision=1, move=SCORE), 400, "invalid")["fields"]
    assert ok(party.post(0, "moves", decision=1, move=SCORE, seat=seat))["decision"] == 2


@pytest.mark.both_databases
def test_a_move_costs_at_most_five_queries(party):
    for _ in range(4):
        table = party.seen_by()
        mover = party.players[table["waiting_for"][0]]
        with CaptureQueriesContext(connection) as queries:
            move_queue.play(MoveRequest(party.id, mover.id, table["decision"], SCORE))
        assert 2 <= len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 5


def test_each_change_is_pushed_once_with_the_next_seq(pushed, party):
    party.play_out()
    messages = [message for message in pushed[party.players[0].id] if message["type"] == "table"]
    assert [message["table"]["seq"] for message in messages] == list(range(1, party.row.seq + 1))
    assert [entry for message in messages for entry in message["entries"]] == party.log()
    assert messages[-1]["table"] == party.seen_by()


@pytest.mark.both_databases
def test_a_move_that_is_not_saved_is_not_told(pushed, party, monkeypatch):
    def full_disk(*_):
        raise OperationalError("database or disk is full")

    seat, before = party.asked, party.seen_by()
    pushed.clear()
    monkeypatch.setattr(outbox, "writes_for", full_disk)
    refused(party.post(seat, "moves", decision=1, move=SCORE), 503, "unavailable")
    assert (party.seen_by(), pushed) == (before, {})


@pytest.mark.both_databases
def test_one_table_s_fault_fails_no_move_that_shares_its_commit(pushed, guest):
    parties = [sit_down(guest(), guest()) for _ in range(3)]
    movers = [party.players[party.asked].id for party in parties]
    broken = parties[1].row
    LogEntry.objects.create(table=broken, seq=broken.seq + 1, kind="pause", at=broken.created_at)
    pushed.clear()
    outcomes = play_batch(
        [MoveRequest(party.id, mover, 1, SCORE) for party, mover in zip(parties, movers, strict=True)]
    )
    assert [isinstance(outcome, PlayedMove) for outcome in outcomes] == [True, False, True]
    assert [party.row.decision for party in parties] == [2, 1, 2]
    assert [len(pushed[mover]) for mover in movers] == [1, 0, 1]


def test_the_stand_in_plays_on_for_a_resigned_seat_that_never_wins(guest):
    party = sit_down(guest("Léa"), guest("Sam"), guest("Noé"))
    assert ok(party.post(2, "resign")) == ok(party.post(2, "resign"))
    act_on_what_is_due()
    table = party.play_out()
    assert 2 not in table["result"]["winners"]
    assert {entry["by"] for entry in party.log() if entry["kind"] == "move" and entry["seat"] == 2} == {
        "autopilot"
    }
    assert check_table(party.row) is None


def test_a_game_ends_when_one_seat_is_left(party):
    result = ok(party.post(0, "resign"))["result"]
    assert (result["winners"], result["reason"]) == ([1], "resignation")
    refused(party.post(1, "resign"), 409, "wrong_status")
    assert check_table(party.row) is None


def test_bots_do_not_play_on_when_every_person_has_resigned(guest):
    party = sit_down(guest(), bots=["easy", "medium"])
    assert ok(party.post(0, "resign"))["status"] == "finished"
    assert party.row.due_at is None


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("damage", "verdict"),
    [
        (lambda party: LogEntry.objects.filter(decision=2).delete(), "answers decision 3, not 2"),
        (lambda party: LogEntry.objects.filter(decision=2).update(events=[]), "events"),
        (lambda party: LogEntry.objects.filter(decision=2).update(move={"type": "x"}), "could not make"),
        (lambda party: LogEntry.objects.filter(decision=3).delete(), "stored position"),
        (lambda party: Table.objects.update(state="{"), "can't be read"),
        (lambda party: Table.objects.update(status="finished"), "does not bear out"),
    ],
)
def test_the_audit_names_what_was_altered(party, damage, verdict):
    for _ in range(3):
        party.move()
    damage(party)
    assert verdict in check_table(party.row)


@pytest.mark.both_databases
def test_moves_at_one_table_can_share_a_commit_with_their_repeats(party):
    seat = party.asked
    sent = [(1, seat), (1, seat), (2, 1 - seat), (1, seat)]
    outcomes = play_batch(
        [MoveRequest(party.id, party.players[mover].id, decision, SCORE) for decision, mover in sent]
    )
    assert [outcome.seq - outcomes[0].seq for outcome in outcomes] == [0, 0, 1, 1]
    assert (party.row.decision, check_table(party.row)) == (3, None)
