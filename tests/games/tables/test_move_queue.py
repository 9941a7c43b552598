import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import psycopg
import pytest
from django.db import OperationalError, connection
from msgspec.structs import replace

from core.errors import ApiError
from core.rate_limits import RateLimited
from games.models import Table
from games.ratings.models import Outcome
from games.tables import lock_waits
from games.tables import move_queue as queue_module
from games.tables.actions import due_work
from games.tables.actions.locking import lock_table
from games.tables.actions.moves import MoveRequest, PlayedMove, play_batch
from games.tables.lock_waits import MOST_WAITING
from games.tables.move_queue import MoveQueue, QueuedMove
from games.tables.store import TableBusy
from tests.games.seating import sit_down
from tests.people import ok, refused

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.both_databases]
needs_row_locks = pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has no row locks")
SCORE = {"type": "score"}
STREAM = 3000


@pytest.fixture
def queue():
    queue = MoveQueue()
    yield queue
    queue.stop()


def first_move(party):
    return MoveRequest(party.id, party.players[party.asked].id, 1, SCORE)


@contextmanager
def locked_elsewhere(*rows, of="games_table"):
    parameters = connection.get_connection_params()
    with psycopg.connect(**parameters) as other:
        other.execute(f"SELECT 1 FROM {of} WHERE id = ANY(%s) FOR UPDATE", [[row.id for row in rows]])
        yield


def test_a_stream_of_moves_by_http_does_not_hold_back_a_move_by_socket(queue):
    sent, flowing, stop = [], Event(), Event()

    def stream():
        with closing(connection):
            while len(sent) < STREAM and not stop.is_set():
                with pytest.raises(ApiError):
                    queue.play(MoveRequest("nowhere", "sam", 1, {}))
                sent.append(flowing.set())

    async def move_twice():
        for _ in range(2):
            with pytest.raises(ApiError):
                await queue.play_async(MoveRequest("nowhere", "léa", 1, {}))

    with ThreadPoolExecutor(4) as threads:
        streams = [threads.submit(stream) for _ in range(4)]
        flowing.wait()
        asyncio.run(move_twice())
        sent_meanwhile = len(sent)
        stop.set()
    assert [one.exception() for one in streams] == [None] * 4
    assert sent_meanwhile < STREAM


def test_a_move_is_played_even_if_its_socket_closes(queue, guest):
    party = sit_down(guest(), guest())
    request = first_move(party)

    async def send_and_leave():
        sending = asyncio.create_task(queue.play_async(request))
        await asyncio.sleep(0)
        sending.cancel()

    asyncio.run(send_and_leave())
    queue.stop()
    assert party.row.decision == 2


def test_a_player_past_the_rate_is_refused_alone_in_their_batch(queue, guest, settings):
    settings.RATE_LIMITS, settings.RATES = False, settings.RATES | {"move": "1/day"}
    hasty, calm = (first_move(sit_down(guest(), guest())) for _ in range(2))
    settings.RATE_LIMITS = True
    batch = [QueuedMove(request) for request in (hasty, hasty, calm)]
    queue._play(batch)
    assert [type(move.outcome) for move in batch] == [PlayedMove, RateLimited, PlayedMove]


def test_games_that_end_in_one_batch_are_each_recorded_once(guest):
    parties = [sit_down(guest(), guest()) for _ in range(2)]
    for party in parties:
        with lock_table(party.id) as locked:
            locked.advance(replace(locked.state, deck=locked.state.deck[:1]))
            locked.save()
    outcomes = play_batch([first_move(party) for party in parties] * 2)
    assert [one.table.table.status for one in outcomes] == ["finished"] * 4
    assert Counter(Outcome.objects.values_list("table", flat=True)) == {party.id: 2 for party in parties}


@needs_row_locks
def test_a_connection_that_was_cut_fails_one_batch_at_most(queue, guest, monkeypatch):
    monkeypatch.setattr(queue_module, "IDLE_SECONDS", 600)
    first, second = (first_move(sit_down(guest(), guest())) for _ in range(2))
    asyncio.run(queue.play_async(first))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid() AND query = 'COMMIT'"
        )
    with pytest.raises(OperationalError):
        asyncio.run(queue.play_async(second))
    assert asyncio.run(queue.play_async(second)).table.table.decision == 2


@needs_row_locks
def test_a_table_locked_elsewhere_holds_up_no_other_and_is_played_once_free(queue, guest, monkeypatch):
    monkeypatch.setattr(lock_waits, "LOCK_SECONDS", 600)
    stuck, by_socket, by_http = (sit_down(guest(), guest()) for _ in range(3))
    requests = [first_move(party) for party in (stuck, by_socket, by_http)]

    def play_by_http():
        with closing(connection):
            return queue.play(requests[2])

    async def play_all(lock):
        with lock:
            waiting = asyncio.create_task(queue.play_async(requests[0]))
            await asyncio.sleep(0)
            others = await asyncio.gather(queue.play_async(requests[1]), asyncio.to_thread(play_by_http))
            assert not waiting.done()
        return [await waiting, *others]

    played = asyncio.run(play_all(locked_elsewhere(stuck)))
    assert [one.table.table.decision for one in played] == [2, 2, 2]


@needs_row_locks
@pytest.mark.parametrize("tables", [1, 3])
def test_only_a_few_moves_go_on_waiting_for_locked_tables(queue, guest, monkeypatch, tables):
    monkeypatch.setattr(lock_waits, "LOCK_SECONDS", 600)
    parties = [sit_down(guest(), guest()) for _ in range(tables)]
    requests = [first_move(party) for party in parties] * (12 // tables)

    async def send_many(lock):
        with lock:
            sent = [asyncio.create_task(queue.play_async(request)) for request in requests]
            extra = await asyncio.gather(*sent[MOST_WAITING:], return_exceptions=True)
            assert {type(outcome) for outcome in extra} == {TableBusy}
            assert not any(task.done() for task in sent[:MOST_WAITING])
        return await asyncio.gather(*sent[:MOST_WAITING])

    played = asyncio.run(send_many(locked_elsewhere(*parties)))
    assert {one.seq for one in played} == {party.row.seq for party in parties}


@needs_row_locks
def test_a_locked_player_holds_up_only_the_moves_that_need_their_row(guest):
    stuck, free = (sit_down(guest(), guest(), turn_seconds=86_400) for _ in range(2))
    with locked_elsewhere(*stuck.players, of="accounts_player"):
        refusal, played = play_batch([first_move(stuck), first_move(free)])
    assert isinstance(refusal, TableBusy)
    assert (stuck.row.decision, free.row.decision, played.seq) == (1, 2, free.row.seq)


@needs_row_locks
def test_a_table_that_stays_locked_refuses_moves_and_other_actions_until_it_is_free(guest):
    party = sit_down(guest(), guest())
    seat = party.asked
    with locked_elsewhere(party):
        for route, body in [("moves", {"decision": 1, "move": SCORE}), ("resign", {})]:
            assert "busy" in refused(party.post(seat, route, **body), 503, "unavailable")["detail"]
    queue_module.move_queue.stop()
    assert ok(party.post(seat, "moves", decision=1, move=SCORE))["decision"] == 2


@needs_row_locks
def test_a_locked_table_stops_no_bot_elsewhere_and_is_not_set_aside(guest):
    parties = [sit_down(guest(), bots=["easy"]) for _ in range(2)]
    for party in parties:
        if party.asked == 0:
            party.move(0)
    before = [party.row.decision for party in parties]
    with locked_elsewhere(parties[0]):
        due_work.run([party.id for party in parties])
    assert [party.row.decision for party in parties] == [before[0], before[1] + 1]
    assert not Table.objects.exclude(set_aside="").exists()


def test_a_table_that_has_changed_since_its_bot_failed_is_not_set_aside(guest, monkeypatch):
    party = sit_down(guest(), guest(), game="magot", bots=["easy"], turn_seconds=60)

    def fail_while_a_person_moves(*_):
        party.move(0)
        raise ValueError

    monkeypatch.setattr(due_work, "_choose_moves", fail_while_a_person_moves)
    due_work.run([party.id])
    assert party.row.set_aside == ""
    assert party.row.due_at <= party.row.deadline
