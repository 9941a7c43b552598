"""The consumer runs in this process, so that its queries can be counted."""

import asyncio
import json
import threading

import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.cache import cache
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper
from django.db.models import F

from accounts import presence
from accounts.models import Credential
from core import pubsub
from games.models import Table
from games.tables import queries
from games.tables.socket import checking, known_seq, logins, pongs, routing
from games.tables.socket.known_seq import SECONDS_BETWEEN_CHECKS
from tests.games.clubs.founding import found_club
from tests.games.seating import sit_down
from tests.people import ok
from tests.services.process import TIMEOUT, wait_until


class Socket:
    def __init__(self, run, player=None, watch=""):
        self.run = run
        headers = [(b"authorization", f"Bearer {player.token}".encode())] if player else []
        query = f"watch={watch}" if watch else ""
        scope = {"type": "websocket", "scheme": "ws", "path": "/ws/", "query_string": query.encode()}
        self.app = ApplicationCommunicator(routing.application, scope | {"headers": headers})
        run(self.app.send_input({"type": "websocket.connect"}))
        self.receive("ready")

    def receive(self, kind):
        while True:
            event = self.run(self.app.receive_output(TIMEOUT))
            if (message := json.loads(event["text"]) if "text" in event else event)["type"] == kind:
                return message

    def send(self, kind, **fields):
        text = json.dumps({"type": kind, **fields})
        self.run(self.app.send_input({"type": "websocket.receive", "text": text}))

    def seq(self, table, **more):
        self.send("ping", table=table.id, **more)
        return self.receive("pong").get("seq")


@pytest.fixture
def run(transactional_db, monkeypatch):
    """Runs a coroutine on the server's loop. Tables and logins are checked only when a test says so."""
    monkeypatch.setattr(known_seq, "SECONDS_BETWEEN_CHECKS", 3600)
    monkeypatch.setattr(logins, "SECONDS_BETWEEN_CHECKS", 3600)
    monkeypatch.setattr(pubsub, "_current", None)
    loop, stop = asyncio.new_event_loop(), asyncio.Event()

    def serve():
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(stop.wait())

    (server := threading.Thread(target=serve)).start()
    yield lambda job: asyncio.run_coroutine_threadsafe(job, loop).result(TIMEOUT)
    loop.call_soon_threadsafe(stop.set)
    server.join()


@pytest.fixture
def statements(monkeypatch):
    """Those of the sockets' threads."""
    sent, execute = [], CursorWrapper.execute

    def note(cursor, sql, params=None):
        if threading.current_thread().name.startswith("db"):
            sent.append(sql)
        return execute(cursor, sql, params)

    monkeypatch.setattr(CursorWrapper, "execute", note)
    return sent


@pytest.fixture
def people(run, guest):
    return [guest(name) for name in ("Léa", "Sam", "Ada")]


def is_looking(player, table):
    presence._writer.submit(int).result()
    return presence.is_looking(player.id, table.id)


def watch_code(table):
    return ok(table.post(0, "watch-link"))["watch_code"]


def test_only_a_first_ping_runs_a_query_and_each_pong_has_the_last_seq(run, people, statements):
    lea, sam, ada = people
    table, other = found_club(lea, sam, ada).set_table(lea, sam), sit_down(lea, sam)
    member, watcher, onlooker = Socket(run, lea), Socket(run, watch=watch_code(table)), Socket(run, ada)
    onlooker.send("follow", tables=[table.id])
    onlooker.receive("followed")
    sockets = member, watcher, onlooker
    assert [socket.seq(table) for socket in sockets] == [table.row.seq] * 3
    assert statements

    other.play_rounds(4)
    seq = table.move()["seq"]
    assert other.row.seq > seq
    onlooker.receive("followed")
    statements.clear()
    assert [socket.seq(table, looking=True) for socket in sockets] == [seq] * 3
    assert statements == []
    assert member.seq(other) == other.row.seq


def test_a_player_who_is_removed_is_told_no_seq(run, people):
    lea, sam, _ = people
    lobby, socket = sit_down(lea, sam, seats=3), Socket(run, sam)
    assert socket.seq(lobby, looking=True)
    assert is_looking(sam, lobby)
    ok(lea.delete(f"tables/{lobby.id}/seats/1/"))
    assert socket.seq(lobby, looking=True) is None
    assert not is_looking(sam, lobby)


def test_a_watcher_is_told_no_seq_once_the_link_is_off_or_they_stop_watching(run, people):
    lea, sam, ada = people
    code = watch_code(table := sit_down(lea, sam))
    anonymous, logged_in, leaving = Socket(run, watch=code), Socket(run, ada), Socket(run, ada)
    for socket in logged_in, leaving:
        socket.send("watch", code=code)
    assert all(socket.seq(table) for socket in (anonymous, logged_in, leaving))
    leaving.send("watch", code=None)
    assert leaving.seq(table) is None
    assert lea.delete(f"tables/{table.id}/watch-link/").status_code < 300
    assert [anonymous.seq(table), logged_in.seq(table)] == [None, None]


def test_an_onlooker_who_leaves_the_club_is_told_no_seq(run, people):
    lea, sam, ada = people
    table = (club := found_club(lea, sam, ada)).set_table(lea, sam)
    follower, other = Socket(run, ada), Socket(run, ada)
    follower.send("follow", tables=[table.id])
    follower.receive("followed")
    assert follower.seq(table)
    assert other.seq(table)
    seq = table.move()["seq"]
    assert other.seq(table) == seq
    ok(club.remove(ada.id), 204)
    assert [follower.seq(table), other.seq(table)] == [None, None]


def test_a_socket_whose_logout_was_lost_is_told_no_new_seq(run, people):
    lea, sam, _ = people
    table, socket = sit_down(lea, sam), Socket(run, lea)
    assert socket.seq(table)
    Credential.objects.filter(player=lea.id).delete()
    Table.objects.update(seq=F("seq") + 1)
    run(known_seq.check_all())
    assert socket.seq(table) is None


def test_a_logout_that_no_message_told_of_closes_that_socket_alone(run, people, monkeypatch):
    monkeypatch.setattr(logins, "SECONDS_BETWEEN_CHECKS", 0.02)
    lea, sam, _ = people
    table, hers, his = sit_down(lea, sam), Socket(run, lea), Socket(run, sam)
    Credential.objects.filter(player=lea.id).delete()
    assert hers.receive("websocket.close")["code"] == 4401
    assert his.seq(table)


def test_one_query_finds_the_changes_that_nobody_was_pushed(run, people, statements):
    lea, sam, _ = people
    tables = changed, deleted, same = [sit_down(lea, sam) for _ in range(3)]
    sockets = [Socket(run, lea) for _ in tables]
    before = [socket.seq(table) for socket, table in zip(sockets, tables, strict=True)]
    Table.objects.filter(id=changed.id).update(seq=F("seq") + 1)
    Table.objects.filter(id=deleted.id).delete()
    statements.clear()
    run(known_seq.check_all())
    assert sockets[2].seq(same) == before[2]
    assert len(statements) == 1
    assert [sockets[0].seq(changed), sockets[1].seq(deleted)] == [before[0] + 1, None]


def test_a_batch_that_cannot_be_checked_is_read_again_and_spares_the_others(
    run, people, statements, monkeypatch
):
    tables = failing, _ = [sit_down(*people) for _ in range(2)]
    sockets = [Socket(run, people[0]) for _ in tables]
    before = [socket.seq(table) for socket, table in zip(sockets, tables, strict=True)]
    seqs_of = queries.seqs_of

    def fail_for_one(table_ids):
        if failing.id in table_ids:
            raise OperationalError
        return seqs_of(table_ids)

    monkeypatch.setattr(checking, "CHECKED_AT_ONCE", 1)
    monkeypatch.setattr(queries, "seqs_of", fail_for_one)
    run(known_seq.check_all())
    statements.clear()
    assert (sockets[1].seq(tables[1]), len(statements)) == (before[1], 0)
    assert sockets[0].seq(failing) == before[0]
    assert statements


def test_a_change_with_no_push_reaches_a_page_by_itself_within_ten_seconds(run, people, monkeypatch):
    assert SECONDS_BETWEEN_CHECKS + pongs.SECONDS_BETWEEN_REPEATS < 10
    monkeypatch.setattr(known_seq, "SECONDS_BETWEEN_CHECKS", 0.05)
    monkeypatch.setattr(pongs, "SECONDS_BETWEEN_REPEATS", 0.05)
    monkeypatch.setattr(pongs, "REPEATS", 20 * TIMEOUT)
    table, socket = sit_down(*people), Socket(run, people[0])
    seq = socket.seq(table, repeat=True)
    Table.objects.update(seq=F("seq") + 1)
    while socket.receive("pong").get("seq") != seq + 1:
        pass


def test_a_socket_that_may_have_lost_a_message_reads_again(run, people):
    table, socket = sit_down(*people), Socket(run, people[0])
    seq = socket.seq(table)
    Table.objects.update(seq=F("seq") + 1)
    pubsub.publish([pubsub.RESYNC_ALL])
    socket.receive("ready")
    assert socket.seq(table) == seq + 1


@pytest.mark.parametrize("change", ["move", "removal"])
def test_a_change_during_the_read_is_not_missed(run, people, monkeypatch, change):
    lea, sam, _ = people
    table, socket = sit_down(lea, sam, seats=2 if change == "move" else 3), Socket(run, sam)
    read, has_read, changed = queries.seq_for_recipient, threading.Event(), threading.Event()

    def read_slowly(*arguments):
        seq = read(*arguments)
        has_read.set()
        changed.wait(TIMEOUT)
        return seq

    monkeypatch.setattr(queries, "seq_for_recipient", read_slowly)
    socket.send("ping", table=table.id)
    has_read.wait(TIMEOUT)
    seq = table.move()["seq"] if change == "move" else None
    if change == "removal":
        ok(lea.delete(f"tables/{table.id}/seats/1/"))
    changed.set()
    first = socket.receive("pong")
    assert socket.seq(table) == seq
    assert change == "removal" or first["seq"] == seq  # It is not behind the push that came before it.


def test_a_repeated_ping_is_answered_five_more_times_and_then_no_longer_looks(run, people, monkeypatch):
    monkeypatch.setattr(pongs, "SECONDS_BETWEEN_REPEATS", 0.01)
    table, socket = sit_down(*people), Socket(run, lea := people[0])
    seq = socket.seq(table, looking=True)
    assert is_looking(lea, table)
    socket.send("ping", table=table.id, looking=True, repeat=True)
    assert [socket.receive("pong")["seq"] for _ in range(6)] == [seq] * 6
    wait_until(lambda: not is_looking(lea, table))
    socket.send("ping")
    assert "seq" not in socket.receive("pong")


def test_pongs_are_repeated_while_the_database_is_down(run, people, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr(pongs, "SECONDS_BETWEEN_REPEATS", 0.01)
    monkeypatch.setattr(queries, "seq_for_recipient", fail)
    table, socket = sit_down(*people), Socket(run, people[0])
    socket.send("ping", table=table.id, repeat=True)
    assert list(socket.receive("pong")) == ["type", "now"]


def test_looking_is_written_again_only_before_it_would_lapse(run, people, monkeypatch):
    assert presence.LOOKING_RENEWED_AFTER + 10 + presence.RENEWALS_GATHERED_FOR < presence.LOOKING_SECONDS
    monkeypatch.setattr(presence, "RENEWALS_GATHERED_FOR", 0)
    monkeypatch.setattr(presence, "LOOKING_RENEWED_AFTER", 3600)
    table, socket = sit_down(*people), Socket(run, lea := people[0])
    assert socket.seq(table, looking=True)
    assert is_looking(lea, table)
    cache.clear()
    assert socket.seq(table, looking=True)
    assert not is_looking(lea, table)
    monkeypatch.setattr(presence, "LOOKING_RENEWED_AFTER", 0)
    socket.seq(table, looking=True)
    wait_until(lambda: is_looking(lea, table))
