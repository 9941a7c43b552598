"""A notice with the table that it is about, as its reader sees them now."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from itertools import count
from typing import Any

from django.db import DatabaseError
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.names import name_key
from accounts.notices.kinds import Telling
from accounts.notices.models import Notice
from accounts.words import say
from games import reading
from games.models import PLAYING, LogEntry, Seat
from games.sitting import Sitting

logger = logging.getLogger(__name__)

# How far back a turn's notice looks for moves to tell.
ENTRIES_LOOKED_AT = 8


@dataclass
class Scene:
    player: Player
    notice: Notice
    sitting: Sitting
    moves: Sequence[LogEntry]
    plays_elsewhere: Callable[[], bool]
    now: datetime = field(default_factory=timezone.now)

    @cached_property
    def held(self) -> list[Seat]:
        return self.sitting.seats_of(self.player.id)

    @cached_property
    def awaited(self) -> list[Seat]:
        """The reader's seats that have yet to answer the notice's decision."""
        table = self.sitting.table
        current = table.decision == self.notice.facts["decision"] and not table.set_aside
        return [seat for seat in self.held if current and table.waiting_mask >> seat.number & 1]

    @property
    def seat(self) -> Seat:
        return self.sitting.seats[int(self.notice.facts["seat"])]

    @property
    def sender(self) -> str:
        return self.notice.sender.name if self.notice.sender else ""

    @cached_property
    def names(self) -> list[str]:
        """By seat. Those that read alike are numbered, as on the board: "Léa 1", "Léa 2"."""
        names = [seat.shown_name() for seat in self.sitting.seats]
        keys = [name_key(name) for name in names]
        taken = set(keys)
        for index, name in enumerate(names):
            if name and keys.count(keys[index]) > 1:
                names[index] = next(f"{name} {n}" for n in count(1) if name_key(f"{name} {n}") not in taken)
                taken.add(name_key(names[index]))
        return names

    @cached_property
    def place(self) -> str:
        others = [seat for seat in self.sitting.seats if seat not in self.held] or self.held[1:]
        names = listed([name for seat in others if (name := self.names[seat.number])])
        game = self.sitting.game.name
        return say(en=f"{game} with {names}", fr=f"{game} avec {names}") if names else game

    def told(self, headline: str, sentences: Sequence[str], **more: Any) -> Telling | None:
        if self.player.id not in self.sitting.member_ids:
            return None
        seq = self.notice.facts.get("seq")
        more.setdefault("seen", seq is not None and self.sitting.seen_seq(self.player.id) >= seq)
        path = f"/tables/{self.sitting.table.id}"
        return Telling(headline, sentences, path, self.place, **more)


Teller = Callable[[Scene], Telling | None]


def describe(
    player: Player, notices: Sequence[Notice], tellers: Mapping[str, Teller], turns: Sequence[Notice]
) -> dict[int, Telling]:
    """In a fixed number of queries, however many notices there are."""
    sittings = {one.table.id: one for one in reading.sittings(list({notice.subject for notice in notices}))}
    current = [
        turn for turn in turns if turn.subject in sittings and sittings[turn.subject].table.waiting_mask
    ]
    moves = _moves_before(current)

    @cache
    def plays_elsewhere() -> bool:
        seats = Seat.objects.filter(player=player, table__status=PLAYING, resigned=False, autopilot=False)
        return len(seats.order_by().values("table").distinct()[:2]) > 1

    true = {}
    for notice in notices:
        sitting = sittings.get(notice.subject)
        if not sitting:
            continue
        try:
            told = tellers[notice.kind](
                Scene(player, notice, sitting, moves[notice.subject], plays_elsewhere)
            )
        except DatabaseError:
            raise
        except Exception:  # One damaged table must not silence the others.
            logger.exception("A notice of table %s can't be told", notice.subject)
            continue
        if told:
            true[notice.pk] = told
    return true


def listed(names: Sequence[str]) -> str:
    if len(names) > 3:
        names = [*names[:2], say(en=f"{len(names) - 2} others", fr=f"{len(names) - 2} autres")]
    return say(en=" and ", fr=" et ").join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _moves_before(turns: Sequence[Notice]) -> dict[str, list[LogEntry]]:
    spans = [
        Q(table=n.subject, seq__range=(n.facts["seq"] - ENTRIES_LOOKED_AT, n.facts["seq"])) for n in turns
    ]
    moves = defaultdict(list)
    for entry in LogEntry.objects.filter(Q(*spans, _connector=Q.OR), kind="move") if spans else ():
        moves[entry.table_id].append(entry)
    return moves
