"""Who may see a tournament, and its lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from accounts.models import lock_players
from core.errors import ApiError
from core.sql import Columns
from core.statements import ON_SQLITE
from core.transactions import write_transaction
from games.clubs.models import Member
from games.clubs.tournaments.models import Entrant, Screen, Stage, Tournament

TOURNAMENTS = Columns(Tournament)
WRONG_STAGE = {
    Stage.OPEN: _("This tournament has not started yet."),
    Stage.PLAYING: _("This tournament is under way."),
    Stage.FINISHED: _("This tournament is over."),
    Stage.CANCELLED: _("This tournament was cancelled."),
}


def no_such_tournament() -> ApiError:
    return ApiError("not_found", _("This tournament doesn’t exist, or you are not in its club."))


def load_for_reader(tournament_id: str, player_id: str) -> Tournament:
    """For a member of its club, or one of its screens."""
    tournament = Tournament.objects.filter(id=tournament_id).first()
    if tournament and (
        Member.objects.filter(club=tournament.club_id, player=player_id).exists()
        or tournament.screens.filter(player=player_id).exists()
    ):
        return tournament
    raise no_such_tournament()


def require_stage(tournament: Tournament, *stages: str) -> None:
    if tournament.status not in stages:
        raise ApiError("wrong_status", WRONG_STAGE[Stage(tournament.status)])


@contextmanager
def lock_tournament(tournament_id: str, *player_ids: str) -> Iterator[Tournament]:
    """Also locks those players, and all whom a round could seat: none is then erased, merged or removed."""
    with write_transaction():
        locked = {*player_ids, *_players_and_devices(tournament_id)}
        lock_players(*locked)
        tournament = lock_row(tournament_id)
        while newcomers := _players_and_devices(tournament_id) - locked:
            lock_players(*newcomers)
            locked |= newcomers
        yield tournament


def lock_row(tournament_id: str) -> Tournament:
    """In a transaction that has already locked the players that it needs."""
    for tournament in TOURNAMENTS.select("id", [tournament_id], "" if ON_SQLITE else "FOR NO KEY UPDATE"):
        return tournament
    raise no_such_tournament()


def _players_and_devices(tournament_id: str) -> set[str]:
    entrants = Entrant.objects.filter(tournament=tournament_id, has_left=False)
    screens = Screen.objects.filter(tournament=tournament_id).values_list("player", flat=True)
    return {
        *screens,
        *(one for pair in entrants.values_list("player", "player__keeper") for one in pair if one),
    }
