"""When a game ends, it enters its players' records, and moves their ratings if it was a fair match."""

from typing import Any, Literal

from django.dispatch import receiver
from openskill.models import PlackettLuce

from games.analysis.models import HintedTable
from games.models import Seat, SeatKind
from games.ratings.models import Outcome, Rating
from games.tables import signals
from games.tables.loaded import LoadedTable

Unrated = Literal["bots", "local_seats", "players", "hints"]

MODEL = PlackettLuce(mu=Rating.FIRST_MU, sigma=Rating.FIRST_SIGMA)


@receiver(signals.finished)
def record(locked: LoadedTable, **signal: Any) -> None:
    table = locked.table
    assert table.result is not None
    assert table.finished_at is not None
    winners = table.result["winners"]
    # After a merge a player may hold two seats. The winning one then counts.
    in_order = sorted(locked.seats, key=lambda seat: seat.number in winners)
    own = {seat.player_id: seat for seat in in_order if seat.kind == SeatKind.HUMAN and seat.player_id}
    unrated = _why_unrated(locked, len(own))
    changes = {} if unrated else _rate(table.game, own, winners)
    Outcome.objects.bulk_create(
        Outcome(
            player_id=player_id,
            table_id=table.id,
            seat=seat.number,
            game=table.game,
            finished_at=table.finished_at,
            won=seat.number in winners,
            unrated=unrated or "",
            rating_change=changes.get(player_id),
        )
        for player_id, seat in own.items()
    )


def _why_unrated(loaded: LoadedTable, players: int) -> Unrated | None:
    kinds = {seat.kind for seat in loaded.seats}
    if SeatKind.BOT in kinds:
        return "bots"
    if SeatKind.LOCAL in kinds:
        return "local_seats"
    if players < len(loaded.seats):  # One was erased, or two turned out to be one.
        return "players"
    return "hints" if HintedTable.objects.filter(table=loaded.table.id).exists() else None


def _rate(game: str, seats: dict[str, Seat], winners: list[int]) -> dict[str, int]:
    """Winners rank above the others, and those who resigned below. Gives each player's change of points."""
    ids = sorted(seats)  # Games that end together take their locks in one order.
    Rating.objects.bulk_create([Rating(player_id=one, game=game) for one in ids], ignore_conflicts=True)
    ratings = list(Rating.objects.filter(player__in=ids, game=game).order_by("player_id").select_for_update())
    places = [seats[rating.player_id] for rating in ratings]
    ranks: list[float] = [0 if seat.number in winners else 1 + seat.resigned for seat in places]
    teams = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=ranks)
    changes = {}
    for rating, (rated,) in zip(ratings, teams, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.games = rated.mu, rated.sigma, rating.games + 1
        changes[rating.player_id] = rating.points - before
    # An upsert, which the ORM builds several times faster than `bulk_update`.
    updated = ["mu", "sigma", "games"]
    Rating.objects.bulk_create(ratings, update_conflicts=True, unique_fields=["id"], update_fields=updated)
    return changes
