"""A table that is locked until the end of the transaction. Actions change it, then save it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.appearance import Reader, blockers_among
from accounts.models import lock_players
from accounts.notices.outbox import NoticeMessage
from core.errors import ApiError, not_authenticated
from core.transactions import LOCK_SECONDS, write_transaction
from games.models import Actor, EntryKind, Seat, Status
from games.rules.game import Event, IllegalMove, Move
from games.tables import clock, presenters, schemas, store
from games.tables.actions.unit_of_work import UnitOfWork
from games.tables.appearance import seen_by
from games.tables.avatars import PEOPLE
from games.tables.changes import Changes
from games.tables.loaded import LoadedTable, no_such_table
from games.tables.notices import recording
from games.tables.policies import onlookers_topic

WRONG_STATUS: dict[str, Any] = {
    Status.LOBBY: _("This game has not started yet."),
    Status.PLAYING: _("This game is under way."),
    Status.FINISHED: _("This game is over."),
    Status.CANCELLED: _("This table was cancelled."),
}


class LockedTable(LoadedTable):
    def __init__(self, rows: store.Rows, unit: UnitOfWork) -> None:
        super().__init__(*rows)
        self.unit = unit
        self.now: datetime = timezone.now()
        self.changes = Changes()
        # The copies of the last push, by player and language.
        self.pushed: dict[tuple[str, str | None], schemas.Table] = {}
        unit.writes.track(self.table, self.seats)
        self._recipients_before = self.member_ids
        self._was_lobby = self.table.status == Status.LOBBY
        self._was_over = self.table.status in (Status.FINISHED, Status.CANCELLED)

    def require(self, status: str) -> None:
        if self.table.status != status:
            raise ApiError("wrong_status", WRONG_STATUS[self.table.status])

    def log(self, kind: str, seat: Seat | None, by: str, events: Sequence[Event] = (), **more: Any) -> None:
        self.changes.entry = store.ENTRIES.new(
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

    def play(self, seat: Seat, move: Move, by: str) -> list[Event]:
        """Raises `IllegalMove`, before changing anything, if the seat may not make this move."""
        table, game = self.table, self.game
        if table.status != Status.PLAYING:
            raise IllegalMove(move)
        secret = game.answers_are_secret(self.state)
        state, events = game.apply(self.state, seat.number, move)
        self.log(EntryKind.MOVE, seat, by, events, move=msgspec.to_builtins(move), secret=secret)
        if by == Actor.PLAYER:
            seat.timeouts_in_a_row = 0
            table.moved_seqs = [
                table.seq + 1 if n == seat.number else seq for n, seq in enumerate(table.moved_seqs)
            ]
        elif by == Actor.TIMEOUT:
            seat.timeouts_in_a_row += 1
        self.advance(state)
        return events

    def advance(self, state: Any, reason: str | None = None) -> None:
        """Moves on to `state`, which may open a decision or end the game."""
        table, game = self.table, self.game
        self.state, table.state = state, game.dump(state)
        if not game.waiting_for(state):
            resigned = [seat.number for seat in self.seats if seat.resigned]
            table.result = msgspec.to_builtins(game.result(state, resigned, reason))
            table.status, table.finished_at, self.changes.ended = Status.FINISHED, self.now, True
        elif game.decision(state) != table.decision:
            clock.reset_clock(table, self.now)
            self.changes.opened_decision = True
        table.decision = game.decision(state)

    def save(self) -> None:
        """Adds 1 to `seq`, and pushes the table to each recipient after the commit."""
        self.table.seq += 1
        if not self._was_over:  # A finished game keeps its date, and its place in lists.
            self.table.updated_at = self.now
        self.update_deadline()
        self._write()
        self._push()
        if self._was_lobby:
            self._was_lobby = self.table.status == Status.LOBBY
            self.policy.lobby_changed(self.table)
        self.changes = Changes()

    def keep_entry(self) -> None:
        """Gives the log entry its `seq`. The next save writes it, and clients fetch what no push brought."""
        if self.changes.entry:
            self.table.seq += 1
            self.unit.writes.entries.append(self.changes.entry)
            self.changes.entry = None

    def save_quietly(self) -> None:
        """Saves with no new `seq` and no push: for orders, reminders and nudges, which no view shows."""
        if self.update_deadline():
            self.save()
        else:
            self._write()
            self.changes = Changes()

    def update_deadline(self) -> bool:
        """Returns whether the table has a new deadline to save and announce."""
        self.changes.new_deadline |= clock.update_deadline(self, self.now)
        return self.changes.new_deadline

    def _write(self) -> None:
        table = self.table
        self.changes.waiting_mask_before = table.waiting_mask
        clock.update_due_time(self)
        table.set_aside = ""
        if self.changes.entry:
            self.unit.writes.entries.append(self.changes.entry)
        self._record_notices()
        if self.changes.ended:
            self.unit.ended.append(self)
        if not self.unit.defer_writes:
            self.unit.flush()
        if table.due_at and table.due_at == clock.automatic_time(table):
            self.unit.due_soon.add(table.id)

    def _record_notices(self) -> None:
        notices = recording.notices_for(self, self.changes)
        self.unit.notices += notices
        # Reminders and nudges push no table, which is what otherwise makes the app fetch its inbox.
        if self.changes.reminded or self.changes.nudged:
            for player_id in {notice.player_id for notice in notices}:
                self.unit.publish(player_id, NoticeMessage())

    def _push(self) -> None:
        recipients, languages = self.member_ids, self._languages()
        blockers = blockers_among(recipients, self.shown_players)
        common: dict[tuple[LoadedTable, str | None], schemas.Table] = {}
        for player_id in recipients:
            seen = seen_by(self, Reader(player_id)) if player_id in blockers else self
            if (seen, language := languages.get(player_id)) not in common:
                common[seen, language] = presenters.common(seen, is_member=True, language=language)
            shown = presenters.for_viewer(common[seen, language], seen, player_id)
            self.pushed[player_id, language] = shown
            self.unit.publish(player_id, schemas.TableMessage(shown, self._entries(shown)))
        for player_id in self._recipients_before - recipients:
            self.unit.publish(player_id, schemas.LeftMessage(self.table.id))
        for player in self.invited:
            self.unit.publish(player.contact_id, schemas.InvitationsMessage())
        if code := self.table.watch_code:
            shown = presenters.table(self, None)
            self.unit.publish(code, schemas.WatchedMessage(code, shown, self._entries(shown)))
        if self.policy.has_onlookers:  # Each socket that follows the table then reads it for its own player.
            self.unit.publications.append((onlookers_topic(self.table.id), self.table.id))
        self._recipients_before = recipients

    def _languages(self) -> dict[str | None, str]:
        """By player. That of a host with no seat costs a query, so it is read only to say "Former player"."""
        languages = {seat.player_id: seat.player.language for seat in self.seats if seat.player}
        if self.table.host_id not in languages:
            has_former = any(seat.kind in PEOPLE and not seat.player_id for seat in self.seats)
            if has_former and (host := self.table.host):
                languages[host.id] = host.language
        return languages

    def _entries(self, shown: schemas.Table) -> list[schemas.Entry]:
        entry = self.changes.entry
        return [presenters.entry(self, entry, shown.you)] if entry else []


@contextmanager
def lock_table(
    table_id: str, player_id: str | None = None, *, seconds: float = LOCK_SECONDS
) -> Iterator[LockedTable]:
    """Opens a transaction and locks the table. With `player_id`, that player must be at it."""
    with write_transaction():
        if not (rows := store.lock(table_id, seconds)):
            raise no_such_table()
        locked = LockedTable(rows, UnitOfWork())
        if player_id is not None:
            locked.require_member(player_id)
        yield locked


@contextmanager
def lock_caller(player_id: str, *others: str) -> Iterator[None]:
    """For an action that brings players to a table: none is erased, merged or blocked before its commit.

    Players are always locked before tables.
    """
    with write_transaction():
        if player_id not in lock_players(player_id, *others):
            raise not_authenticated()
        yield
