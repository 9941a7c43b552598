"""Gives each notice its table, as the reader sees it now."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import count
from typing import Any

from django.db import DatabaseError
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.appearance import Reader
from accounts.models import Player
from accounts.notices.kinds import RenderedNotice
from accounts.notices.models import Notice
from core.bidi import isolate
from core.names import name_key
from games.models import EntryKind, LogEntry, Seat, SeatKind, Status
from games.rules.text import all_of
from games.tables import queries
from games.tables.appearance import seen_by
from games.tables.loaded import LoadedTable

logger = logging.getLogger(__name__)

# How many log entries a turn's notice reads, to say what the others just did.
ENTRIES_LOOKED_AT = 8


@dataclass
class NoticeContext:
    player: Player
    notice: Notice
    loaded: LoadedTable
    moves: Sequence[LogEntry]
    running: Sequence[LoadedTable]  # The reader's games in progress.
    number: int | None  # Tells this table from the reader's others that look the same.
    now: datetime = field(default_factory=timezone.now)

    @cached_property
    def held(self) -> list[Seat]:
        return self.loaded.seats_of(self.player.id)

    @cached_property
    def own_seat(self) -> Seat | None:
        """The seat that sentences call "you". Others on the reader's phone go by name."""
        return next((seat for seat in self.held if seat.kind == SeatKind.HUMAN), None)

    @property
    def plays_elsewhere(self) -> bool:
        others = (one for one in self.running if one is not self.loaded)
        return any(seat.is_human_controlled for one in others for seat in one.seats_of(self.player.id))

    @cached_property
    def awaited(self) -> list[Seat]:
        """The reader's seats that have yet to answer the notice's decision."""
        table = self.loaded.table
        current = table.decision == self.notice.facts["decision"] and not table.set_aside
        return [seat for seat in self.held if current and table.waiting_mask >> seat.number & 1]

    @property
    def seat(self) -> Seat:
        return self.loaded.seats[int(self.notice.facts["seat"])]

    @property
    def sender(self) -> str:
        return isolate(self.notice.sender.name) if self.notice.sender else ""

    @cached_property
    def names(self) -> list[str]:
        """By seat, for sentences. Equal names are numbered, as on the board: "Léa 1", "Léa 2"."""
        names = [seat.shown_name() for seat in self.loaded.seats]
        keys = [name_key(name) for name in names]
        taken = set(keys)
        for index, name in enumerate(names):
            if name and keys.count(keys[index]) > 1:
                names[index] = next(f"{name} {n}" for n in count(1) if name_key(f"{name} {n}") not in taken)
                taken.add(name_key(names[index]))
        return [isolate(name) for name in names]

    @cached_property
    def place(self) -> str:
        others = [seat for seat in self.loaded.seats if seat not in self.held] or self.held[1:]
        names = listed([name for seat in others if (name := self.names[seat.number])])
        game = self.loaded.game.name
        if self.number:
            game = _("{game} no. {number}").format(game=game, number=self.number)
        return _("{game} with {names}").format(game=game, names=names) if names else game

    def rendered(self, headline: str, sentences: Sequence[str], **more: Any) -> RenderedNotice | None:
        if not self.loaded.has_member(self.player.id):
            return None
        seq = self.notice.facts.get("seq")
        more.setdefault("seen", seq is not None and self.loaded.seen_seq(self.player.id) >= seq)
        path = f"/tables/{self.loaded.table.id}"
        return RenderedNotice(headline, sentences, path, self.place, **more)


Renderer = Callable[[NoticeContext], RenderedNotice | None]


def render_all(
    player: Player, notices: Sequence[Notice], renderers: Mapping[str, Renderer], turns: Sequence[Notice]
) -> dict[int, RenderedNotice]:
    """In a fixed number of queries, however many notices there are."""
    playing = (
        queries.tables_of(player.id)
        .filter(status=Status.PLAYING, opening__isnull=True)
        .order_by("created_at", "id")
    )
    running_ids = list(playing.values_list("id", flat=True))
    ids = {*running_ids, *(notice.subject for notice in notices)}
    reader = Reader(player.id)
    tables = {one.table.id: seen_by(one, reader) for one in queries.load_many(list(ids))}
    running = [tables[table_id] for table_id in running_ids if table_id in tables]
    numbers = _number_alike(running)
    current = [turn for turn in turns if turn.subject in tables and tables[turn.subject].table.waiting_mask]
    moves = _moves_before(current)

    rendered = {}
    for notice in notices:
        loaded = tables.get(notice.subject)
        if not loaded:
            continue
        try:
            told = renderers[notice.kind](
                NoticeContext(player, notice, loaded, moves[notice.subject], running, numbers.get(loaded))
            )
        except DatabaseError:
            raise
        except Exception:  # One damaged table must not hide the notices of the others.
            logger.exception("A notice of table %s can't be rendered", notice.subject)
            continue
        if told:
            rendered[notice.pk] = told
    return rendered


def listed(names: Sequence[str]) -> str:
    if len(names) > 3:
        rest = len(names) - 2
        names = [*names[:2], ngettext("{count} other", "{count} others", rest).format(count=rest)]
    if len(names) < 2:
        return "".join(names)
    return all_of(names).render(translation)


def _number_alike(tables: Sequence[LoadedTable]) -> dict[LoadedTable, int]:
    """Numbers the tables that have the same game and the same names, as the home screen does."""
    alike = defaultdict(list)
    for one in tables:
        alike[one.table.game, *sorted(seat.shown_name() for seat in one.seats)].append(one)
    return {one: n for group in alike.values() if len(group) > 1 for n, one in enumerate(group, 1)}


def _moves_before(turns: Sequence[Notice]) -> dict[str, list[LogEntry]]:
    spans = [
        Q(table=n.subject, seq__range=(n.facts["seq"] - ENTRIES_LOOKED_AT, n.facts["seq"])) for n in turns
    ]
    moves = defaultdict(list)
    for entry in LogEntry.objects.filter(Q(*spans, _connector=Q.OR), kind=EntryKind.MOVE) if spans else ():
        moves[entry.table_id].append(entry)
    return moves
