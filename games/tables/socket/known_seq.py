"""The `seq` of the table on a socket's page, kept so that a ping needs no query.

Only a read of the database, with the socket's rights, makes it known. Pushes then raise it. It is forgotten
when the socket may have lost a message or the right to look. So a socket that has lost that right can at
worst be told again a `seq` that it already had.

Some changes are pushed to nobody: those of a command on a site with no Redis, a few updates of many rows,
and any whose message is lost. To find them, a server compares what all its sockets know with the database,
in one query for hundreds of tables.
"""

from collections.abc import Container

import msgspec

from core import db_threads
from core.single_task import SingleTask
from games.tables import queries
from games.tables.socket import checking
from games.tables.socket.handshake import Caller, is_still_logged_in

SECONDS_BETWEEN_CHECKS = 4


class _PushedTable(msgspec.Struct):
    id: str
    seq: int


class _Push(msgspec.Struct):
    type: str
    table: _PushedTable | str | None = None


_read_push = msgspec.json.Decoder(_Push).decode


class KnownSeq:
    __slots__ = ("caller", "followed", "highest", "table_id", "times_forgotten")

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.followed: Container[str] = ()
        self.table_id: str | None = None
        self.highest = self.times_forgotten = 0

    @property
    def seq(self) -> int | None:
        return self.highest if self in _known else None

    def turn_to(self, table_id: str | None) -> None:
        if table_id != self.table_id:
            self.forget()
            self.table_id = table_id

    def forget(self) -> None:
        _known.discard(self)
        self.highest = 0
        self.times_forgotten += 1

    def learn(self, seq: int) -> None:
        """For a `seq` that was just read with this socket's rights, at a table whose changes it is sent."""
        self.highest = max(self.highest, seq)
        _known.add(self)
        _checker.start()

    def note_push(self, text: str) -> None:
        if self.table_id:
            push = _read_push(text)
            if push.type == "unwatched" or (push.type, push.table) == ("left", self.table_id):
                self.forget()
            elif isinstance(push.table, _PushedTable) and push.table.id == self.table_id:
                self.highest = max(self.highest, push.table.seq)

    async def read(self, table_id: str) -> int | None:
        """None if the socket may not see that table."""
        before = self.times_forgotten
        seq, is_pushed = await db_threads.run(_read, self.caller, table_id)
        if seq is None or self.table_id != table_id:
            return seq
        if self.times_forgotten == before and (is_pushed or table_id in self.followed):
            self.learn(seq)
        return max(seq, self.highest)  # A push may have overtaken the read.


def _read(caller: Caller, table_id: str) -> tuple[int | None, bool]:
    """Also says whether the table's changes are pushed to the caller, as a member or a watcher."""
    player_id = caller.player_id if caller.player_id and is_still_logged_in(caller) else None
    if (seq := queries.seq_for_recipient(table_id, player_id, caller.watch_code)) is not None:
        return seq, True
    return queries.seq_for_onlooker(table_id, player_id) if player_id else None, False


_known: set[KnownSeq] = set()
_checker = SingleTask(lambda: checking.repeat(check_all, SECONDS_BETWEEN_CHECKS, while_any=_known))


async def check_all() -> None:
    """Whoever is behind the database, or could not be checked, forgets, and so reads at its next ping."""
    by_table: dict[str, list[KnownSeq]] = {}
    for known in _known:
        by_table.setdefault(known.table_id or "", []).append(known)
    async for table_ids, seqs in checking.read_in_batches(queries.seqs_of, list(by_table)):
        for table_id in table_ids:
            stored = seqs.get(table_id) if seqs else None
            for known in by_table[table_id]:
                if known.table_id == table_id and (stored is None or stored > known.highest):
                    known.forget()
