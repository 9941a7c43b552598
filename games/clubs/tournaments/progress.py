"""Moves a tournament on, one transaction at a time. Each step is decided from the rows, under its lock."""

import logging
import time
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from core import claims
from core.errors import ApiError
from core.outages import is_outage
from games.clubs.announcing import announce
from games.clubs.tournaments import lifecycle, rounds, season_tables, seating
from games.clubs.tournaments.access import lock_tournament
from games.clubs.tournaments.models import Match, MatchStatus, Stage, Tournament
from games.tables.actions import stand_ins, sweep
from games.tables.actions.locking import lock_table
from games.tables.store import TableBusy

logger = logging.getLogger(__name__)

CLAIM = timedelta(seconds=8)
MOST_IN_ONE_SWEEP = 100
# One call works this long at most. Moves get the database between its steps.
WORKING_SECONDS, PAUSE_SECONDS = 5, 0.02


def claim_due() -> list[str]:
    with_results = Match.objects.filter(just_finished=True).values("tournament")
    everyone = Tournament.objects
    due = everyone.filter(due_at__lte=timezone.now()).order_by("due_at"), everyone.filter(id__in=with_results)
    return [one for rows in due for one in claims.claim(rows, duration=CLAIM, limit=MOST_IN_ONE_SWEEP).ids]


def advance(tournament_id: str) -> None:
    """What it can't do now stays due, for the sweep."""
    sweep.record_heartbeat()  # So that a round's clock has allowed for any downtime.
    stop = time.monotonic() + WORKING_SECONDS
    with suppress(ApiError):  # Its club was deleted, or a table is busy.
        while seating.run_transaction(lambda: _step_and_save(tournament_id, goes_on=time.monotonic() < stop)):
            time.sleep(PAUSE_SECONDS)
            season_tables.make_until(tournament_id, stop)


def _step_and_save(tournament_id: str, *, goes_on: bool) -> bool:
    with lock_tournament(tournament_id) as tournament:
        # First, so that a game that ends during this step leaves its own mark.
        tournament.matches.filter(just_finished=True).update(just_finished=False)
        has_more, now = _step(tournament), timezone.now()
        waits_for = tournament.starts_at if tournament.status == Stage.OPEN else tournament.ends_at
        tournament.due_at = now if has_more else waits_for
        tournament.claimed_until = now + CLAIM if has_more and goes_on else None
        tournament.save()
    return has_more and goes_on


def _step(tournament: Tournament) -> bool:
    """Returns whether there may be more to do."""
    if tournament.status == Stage.PLAYING:
        if season_tables.remain(tournament.id):
            return True
        did = _play_on(tournament)
    elif did := bool(
        tournament.status == Stage.OPEN and tournament.starts_at and tournament.starts_at <= timezone.now()
    ):
        has_players = rounds.present_entrants(tournament).count() > 1
        lifecycle.start(tournament) if has_players else lifecycle.close(tournament, Stage.CANCELLED)
    if did:
        announce(tournament.club_id)
    return did


def _play_on(tournament: Tournament) -> bool:
    if tournament.ends_at and tournament.ends_at <= timezone.now():
        tournament.playing_out = True
    if running := tournament.matches.filter(status=MatchStatus.PLAYING).order_by("number").first():
        if tournament.playing_out:
            _play_out(running)
        return tournament.playing_out
    has_round = tournament.round < tournament.rounds + tournament.final
    if has_round and rounds.present_entrants(tournament).count() > 1:
        rounds.start_next(tournament)
    else:
        lifecycle.finish(tournament)
    return True


def _play_out(match: Match) -> None:
    """A damaged table counts for nothing, so that it can't hold the others up."""
    try:
        with lock_table(match.table_id or "") as locked:
            stand_ins.play_out(locked)
    except Exception as error:
        if isinstance(error, TableBusy) or is_outage(error):
            raise
        logger.exception("Table %s can't be played out", match.table_id)
    Match.objects.filter(id=match.id).update(status=MatchStatus.FINISHED)
