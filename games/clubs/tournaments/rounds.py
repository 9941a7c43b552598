"""Plans a round, and makes its tables. The tournament must be locked."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from core import statements
from core.sql import Columns
from games.clubs.tournaments import seating, signals
from games.clubs.tournaments.models import Entrant, Format, Match, MatchStatus, Placing, Tournament
from games.models import TableKind
from games.rules import options
from games.rules.registry import GAMES
from games.tables.actions import lobby

MATCHES, PLACINGS = Columns(Match), Columns(Placing)


def present_entrants(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.filter(has_left=False, player__isnull=False).order_by("joined_at", "id")


def start_next(tournament: Tournament) -> None:
    """There must be two entrants at least. A season's tables are only planned: `season_tables` makes them."""
    tournament.round += 1
    present = list(present_entrants(tournament).values_list("id", flat=True))
    tables = seating.tables_of_round(tournament, present)
    match_ids = _plan(tournament, tables)
    length = timedelta(days=tournament.days or 0, minutes=tournament.round_minutes or 0)
    set_clock(tournament, length.total_seconds() or None)
    tournament.playing_out = False
    if tournament.format == Format.NIGHT:
        _make_nights_tables(tournament, match_ids, tables)
        signals.round_started.send(Tournament, tournament=tournament)


def set_clock(tournament: Tournament, seconds: float | None) -> None:
    runs = seconds is not None and not tournament.frozen
    tournament.ends_at = timezone.now() + timedelta(seconds=seconds or 0) if runs else None
    tournament.time_left = None if runs else seconds


def _plan(tournament: Tournament, tables: seating.Tables) -> list[int]:
    """The ids of the new matches. In SQL, since moves wait meanwhile, and a season has up to 2,400 rows."""
    of_round: dict[str, Any] = {"tournament_id": tournament.id, "round": tournament.round}
    statements.write(MATCHES.insert([MATCHES.new(number=n + 1, **of_round) for n in range(len(tables))]))
    match_ids = list(Match.objects.filter(**of_round).order_by("number").values_list("id", flat=True))
    placings = [
        PLACINGS.new(match_id=match_id, seat=seat, entrant_id=entrant_id)
        for match_id, table in zip(match_ids, tables, strict=True)
        for seat, entrant_id in enumerate(table)
    ]
    statements.write(PLACINGS.insert(placings))
    return match_ids


def _make_nights_tables(tournament: Tournament, match_ids: list[int], tables: seating.Tables) -> None:
    """Together, so that everyone sits down at once."""
    entrants = present_entrants(tournament).select_related("player__keeper")
    people = {entrant.id: entrant.player for entrant in entrants if entrant.player}
    tablets = {screen.table_number: screen.player for screen in tournament.screens.select_related("player")}
    for number, (match_id, table) in enumerate(zip(match_ids, tables, strict=True), 1):
        make_table(tournament, match_id, [people[one] for one in table], tablets.get(number))


def make_table(
    tournament: Tournament, match_id: int, people: Sequence[Player], tablet: Player | None = None
) -> None:
    """The people must be locked, with their keepers."""
    locked = lobby.create_table(
        None,
        game=tournament.game,
        seats=len(people),
        options=options.fitted(GAMES[tournament.game].options, tournament.options, len(people)),
        kind=TableKind.TOURNAMENT,
        club_id=tournament.club_id,
        tournament_id=tournament.id,
        turn_seconds=tournament.turn_seconds,
        frozen=tournament.frozen,
    )
    for person in people:
        lobby.seat_person(locked, person, tablet)
    lobby.start_game(locked)
    locked.save()
    match = MATCHES.new(id=match_id, table_id=locked.table.id, status=MatchStatus.PLAYING.value)
    statements.write(MATCHES.update([match], ("table_id", "status")))
