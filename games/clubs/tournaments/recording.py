"""Records a match's result, in the transaction of its last move."""

from collections import Counter
from typing import Any

from django.dispatch import receiver

from games.clubs.announcing import announce
from games.clubs.tournaments.models import Match, MatchStatus, Placing
from games.models import Actor, EntryKind, LogEntry
from games.tables import signals
from games.tables.loaded import LoadedTable


@receiver(signals.finished)
def record(locked: LoadedTable, **_: Any) -> None:
    table, result = locked.table, locked.table.result
    if not (table.tournament_id and result):
        return
    running = Match.objects.filter(table=table.id, status=MatchStatus.PLAYING)
    if not running.update(status=MatchStatus.FINISHED, just_finished=True):
        return
    moves = Counter(LogEntry.objects.filter(table=table.id, kind=EntryKind.MOVE).values_list("seat", "by"))
    for seat, place in enumerate(locked.places):
        Placing.objects.filter(match__table=table.id, seat=seat).update(
            place=place,
            score=result["scores"][seat],
            won=seat in result["winners"],
            own_moves=moves[seat, Actor.PLAYER] + moves[seat, Actor.ORDER],
            stand_in_moves=moves[seat, Actor.TIMEOUT] + moves[seat, Actor.AUTOPILOT],
        )
    announce(table.club_id)
