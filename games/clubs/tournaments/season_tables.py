"""Makes a season's planned tables. There can be 800, so each has a transaction, and moves go between."""

import time
from collections import defaultdict

from accounts.models import lock_players
from core import statements
from core.transactions import write_transaction
from games.clubs.announcing import announce
from games.clubs.tournaments import rounds, signals
from games.clubs.tournaments.access import lock_row
from games.clubs.tournaments.models import Match, MatchStatus, Placing, Tournament

# After each table it waits this many times as long as that took, so moves have the database most of the time.
REST, LONGEST_REST = 2, 0.05
# Moves wait while these run, and the ORM takes several times longer. The last match is the last to be made.
ANY_PLANNED = """
    SELECT 1 FROM tournaments_match WHERE tournament_id = %s AND status = 'planned'
    ORDER BY round DESC, number DESC LIMIT 1"""
ENTRANTS_OF_PLANNED = """
    SELECT e.player_id, e.has_left FROM tournaments_match m
    JOIN tournaments_placing p ON p.match_id = m.id JOIN tournaments_entrant e ON e.id = p.entrant_id
    WHERE m.id = %s AND m.status = 'planned' ORDER BY p.seat"""


def remain(tournament_id: str) -> bool:
    return bool(statements.read(ANY_PLANNED, [tournament_id], prepared=False))


def make_until(tournament_id: str, stop: float) -> None:
    """`stop` is a time of `time.monotonic`."""
    planned = Placing.objects.filter(match__tournament=tournament_id, match__status=MatchStatus.PLANNED)
    to_lock: dict[int, list[str]] = defaultdict(list)
    for match_id, player_id, keeper_id in planned.order_by("match__number").values_list(
        "match", "entrant__player", "entrant__player__keeper"
    ):
        to_lock[match_id] += filter(None, [player_id, keeper_id])
    for match_id, player_ids in to_lock.items():
        if (began := time.monotonic()) > stop:
            return
        _make(tournament_id, match_id, player_ids)
        time.sleep(min(REST * (time.monotonic() - began), LONGEST_REST))


def _make(tournament_id: str, match_id: int, player_ids: list[str]) -> None:
    """It locks only this table's players, so none is seated while they are erased, merged or removed."""
    with write_transaction():
        locked = lock_players(*player_ids)
        tournament = lock_row(tournament_id)
        entrants = statements.read(ENTRANTS_OF_PLANNED, [match_id], prepared=False)
        people = [locked[one] for one, _ in entrants if one in locked]
        if not entrants:  # Another worker has made it.
            return
        if any(has_left or not one for one, has_left in entrants):
            Match.objects.filter(id=match_id).delete()
        elif len(people) < len(entrants) or any(one.keeper_id not in (None, *locked) for one in people):
            return  # One was merged since they were read. The next call locks whom they have become.
        else:
            rounds.make_table(tournament, match_id, people)
        if not remain(tournament_id):
            signals.round_started.send(Tournament, tournament=tournament)
            announce(tournament.club_id)
