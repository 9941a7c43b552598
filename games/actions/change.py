"""A locked table that an action works on. Saving adds 1 to `seq`, and tells everyone after the commit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec
from django.utils import timezone

from accounts.models import Player
from accounts.refusals import Refusal
from games import notices, presenters, shapes, signals, store, timing
from games.actions.batch import Batch
from games.models import FINISHED, LOBBY, PLAYING, LogEntry, Seat, Table
from games.rules.game import Event
from games.sitting import Sitting, no_such_table


@dataclass
class Happened:
    """What one change did, for those who must be told."""

    entry: LogEntry | None = None
    opened: bool = False  # A new decision.
    awaited_before: int = 0  # The table's `waiting_mask` until now.
    ended: bool = False
    reminded: bool = False
    nudged: list[Seat] = field(default_factory=list)
    invited: list[Player] = field(default_factory=list)
    by: str | None = None  # The player who nudged or invited.


class Change(Sitting):
    def __init__(self, rows: store.Rows, batch: Batch) -> None:
        super().__init__(*rows)
        self.batch = batch
        self.now: datetime = timezone.now()
        self.happened = Happened()
        batch.writes.track(self.table, self.seats)
        self._told = self.member_ids

    def require(self, status: str) -> None:
        if self.table.status == status:
            return
        en, fr = {
            LOBBY: ("This game has not started yet.", "Cette partie n’a pas encore commencé."),
            PLAYING: ("This game is under way.", "Cette partie est en cours."),
            FINISHED: ("This game is over.", "Cette partie est terminée."),
        }.get(self.table.status, ("This table was cancelled.", "Cette table a été annulée."))
        raise Refusal("wrong_status", en=en, fr=fr)

    def log(self, kind: str, seat: Seat | None, by: str, events: Sequence[Event] = (), **more: Any) -> None:
        self.happened.entry = LogEntry(
            table_id=self.table.id,
            seq=self.table.seq + 1,
            kind=kind,
            decision=self.table.decision or None,
            seat=seat.number if seat else None,
            by=by,
            at=self.now,
            events=msgspec.to_builtins(events),
            **more,
        )

    def advance(self, state: Any, reason: str | None = None) -> None:
        """Moves on to `state`, which may open a decision or end the game."""
        table, game = self.table, self.game
        self.state, table.state = state, game.dump(state)
        if not game.waiting_for(state):
            resigned = [seat.number for seat in self.seats if seat.resigned]
            table.result = msgspec.to_builtins(game.result(state, resigned, reason))
            table.status, table.finished_at, self.happened.ended = FINISHED, self.now, True
        elif game.decision(state) != table.decision:
            timing.wind(table, self.now)
            self.happened.opened = True
        table.decision = game.decision(state)

    def save(self) -> None:
        self.table.seq += 1
        self.table.updated_at = self.now
        self._write()
        self._tell()
        self.happened = Happened()

    def save_quietly(self) -> None:
        """For what shows in nobody's copy of the table: orders, reminders, nudges."""
        self._write()
        self.happened = Happened()

    def _write(self) -> None:
        table = self.table
        self.happened.awaited_before = table.waiting_mask
        timing.settle(self, self.now)
        table.set_aside = ""
        if self.happened.entry:
            self.batch.writes.entries.append(self.happened.entry)
        notices.record(self)
        if self.happened.ended or not self.batch.pooled:
            self.batch.flush()
        if self.happened.ended:
            signals.finished.send(Table, change=self)
        if table.due_at and table.due_at == timing.automatic_time(table):
            self.batch.due_soon.add(table.id)

    def _tell(self) -> None:
        languages = {seat.player_id: seat.player.language for seat in self.seats if seat.player}
        members = self.member_ids
        for player_id in members:
            self.batch.tell(player_id, shapes.TableMessage(*self._shown(player_id, languages.get(player_id))))
        for player_id in self._told - members:
            self.batch.tell(player_id, shapes.LeftMessage(self.table.id))
        for player in self.invited:
            self.batch.tell(player.id, shapes.InvitationsMessage())
        if code := self.table.watch_code:
            self.batch.tell(code, shapes.WatchedMessage(code, *self._shown(None, None)))
        self._told = members

    def _shown(self, player_id: str | None, language: str | None) -> tuple[shapes.Table, list[shapes.Entry]]:
        shown, entry = presenters.table(self, player_id, language=language), self.happened.entry
        return shown, [presenters.entry(self, entry, shown.you)] if entry else []


@contextmanager
def changing(table_id: str, player_id: str | None = None) -> Iterator[Change]:
    """Locks a table, for a player who may see it or else for the server itself."""
    with store.writing():
        if not (rows := store.load([table_id], lock=True).get(table_id)):
            raise no_such_table()
        change = Change(rows, Batch())
        if player_id is not None:
            change.admit(player_id)
        yield change
