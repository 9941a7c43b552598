"""Opens, starts and finishes a tournament. Its club is locked to open it, and then the tournament itself."""

from datetime import timedelta
from typing import Any

from django.db.models import Max
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from core.errors import ApiError
from games.clubs.announcing import announce
from games.clubs.tournaments import results, rounds, signals
from games.clubs.tournaments.models import UNFINISHED, Entrant, Stage, Tournament
from games.rules.registry import GAMES
from games.tables.actions import lobby

MOST_UNFINISHED = 10
BETWEEN_SEASONS = timedelta(days=3)
REPEATED = ("club_id", "format", "game", "options", "turn_seconds", "days", "repeat")


def open_tournament(club_id: str, by_id: str | None = None, **chosen: Any) -> Tournament:
    if Tournament.objects.filter(club=club_id, status__in=UNFINISHED).count() >= MOST_UNFINISHED:
        message = _("A club can have {count} tournaments at once. Finish or cancel one first.")
        raise ApiError("wrong_status", format_lazy(message, count=MOST_UNFINISHED))
    tournament = Tournament(club_id=club_id, **chosen)
    check_tables(tournament)
    _open(tournament, [], by_id)
    return tournament


def check_tables(tournament: Tournament) -> None:
    game = GAMES[tournament.game]
    lobby.require_seats(game, tournament.table_size, field="table_size")
    tournament.options = lobby.checked_options(game, tournament.options, tournament.table_size)


def require_room(tournament: Tournament, entrants: int) -> None:
    game = GAMES[tournament.game]
    if tournament.max_tables and entrants > tournament.max_tables * game.max_seats:
        message = ngettext_lazy(
            "A table of {game} seats {seats}, so {entrants} players need more than {count} table.",
            "A table of {game} seats {seats}, so {entrants} players need more than {count} tables.",
            tournament.max_tables,
        )
        parts = {"game": game.name, "seats": game.max_seats, "count": tournament.max_tables}
        raise ApiError("wrong_status", format_lazy(message, entrants=entrants, **parts), field="max_tables")


def _open(tournament: Tournament, player_ids: list[Any], by_id: str | None = None) -> None:
    alike = Tournament.objects.filter(club=tournament.club_id, format=tournament.format)
    tournament.number = 1 + (alike.exclude(status=Stage.CANCELLED).aggregate(last=Max("number"))["last"] or 0)
    tournament.save()
    Entrant.objects.bulk_create(Entrant(tournament=tournament, player_id=one) for one in player_ids)
    signals.opened.send(Tournament, tournament=tournament, by_id=by_id)
    announce(tournament.club_id)


def start(tournament: Tournament) -> None:
    entrants = rounds.present_entrants(tournament).count()
    if entrants < 2:
        raise ApiError("wrong_status", format_lazy(_("It takes at least {least} players to start."), least=2))
    require_room(tournament, entrants)
    tournament.status, tournament.starts_at = Stage.PLAYING, timezone.now()
    rounds.start_next(tournament)


def close(tournament: Tournament, status: str) -> None:
    tournament.status, tournament.finished_at = status, timezone.now()
    tournament.frozen = tournament.playing_out = False
    rounds.set_clock(tournament, None)
    tournament.save()


def finish(tournament: Tournament) -> None:
    close(tournament, Stage.FINISHED)
    results.mark_champions(tournament)
    signals.finished.send(Tournament, tournament=tournament)
    if tournament.repeat:
        moved = rounds.present_entrants(tournament).filter(placings__own_moves__gt=0)
        starts_at = timezone.now() + BETWEEN_SEASONS
        repeated = {name: getattr(tournament, name) for name in REPEATED}
        following = Tournament(previous=tournament, starts_at=starts_at, due_at=starts_at, **repeated)
        _open(following, list(dict.fromkeys(moved.values_list("player", flat=True))))
