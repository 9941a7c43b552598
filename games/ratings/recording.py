"""When a game ends, it enters its players' records, and moves their ratings if it was a fair match."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from django.dispatch import receiver
from openskill.models import PlackettLuce

from core import statements
from core.sql import Columns
from core.statements import ON_SQLITE
from games.models import Actor, EntryKind, Seat, SeatKind
from games.ratings.models import Outcome, Rating
from games.tables import signals
from games.tables.loaded import LoadedTable

Unrated = Literal["bots", "local_seats", "players", "hints", "unplayed", "head_start"]

# A seat counts once its player has made this many moves themselves.
MOVES_TO_COUNT = 3

MODEL = PlackettLuce(mu=Rating.FIRST_MU, sigma=Rating.FIRST_SIGMA)
# In SQL, because other moves wait meanwhile. With the ORM, a game's end takes as long as ten moves.
OUTCOMES, RATINGS = Columns(Outcome), Columns(Rating)


class Entrant(NamedTuple):
    """A seat that counts, with its rating before the game. An erased player has no `id`."""

    id: str | None
    device: str | int
    rank: int
    mu: float
    sigma: float


@receiver(signals.finished)
def record(locked: LoadedTable, **signal: Any) -> None:
    if not locked.policy.is_recorded:
        return
    table = locked.table
    assert table.result is not None
    assert table.finished_at is not None
    winners = table.result["winners"]
    # After a merge a player may hold two seats. The winning one then counts.
    in_order = sorted(locked.seats, key=lambda seat: seat.number in winners)
    own = {seat.person_id: seat for seat in in_order if seat.person_id}
    unrated = _why_unrated(locked, winners)
    changes = {} if unrated else _rate(table.game, winners, *_how_it_was_played(locked))
    outcomes = [
        OUTCOMES.new(
            player_id=player_id,
            table_id=table.id,
            seat=seat.number,
            game=table.game,
            finished_at=table.finished_at,
            won=seat.number in winners,
            unrated="" if player_id in changes else unrated or _why_left_out(locked, seat),
            rating_change=changes.get(player_id),
        )
        for player_id, seat in own.items()
    ]
    if outcomes:
        statements.write(OUTCOMES.insert(outcomes))


def _why_unrated(loaded: LoadedTable, winners: list[int]) -> Unrated | None:
    """A second seat or a hint voids only a win, or a loser could use it to keep their points."""
    if loaded.table.head_starts:
        return "head_start"
    if any(map(_is_automatic, loaded.seats)):
        return "bots"
    held = Counter(seat.person_id for seat in loaded.seats if seat.person_id)
    if any(held[loaded.seats[number].person_id or ""] > 1 for number in winners):
        return "players"
    devices = {_device(loaded.seats[number]) for number in winners}
    helped = sum(1 << seat.number for seat in loaded.seats if _device(seat) in devices)
    hinted = statements.read(
        "SELECT seats_mask FROM story_hintedtable WHERE table_id = %s", [loaded.table.id]
    )
    return "hints" if any(seats_mask & helped for (seats_mask,) in hinted) else None


def _why_left_out(loaded: LoadedTable, seat: Seat) -> Unrated:
    has_rival = any(_can_be_rated(other) and _device(other) != _device(seat) for other in loaded.seats)
    shares = any(other.kind == SeatKind.LOCAL for other in loaded.seats)
    return "local_seats" if shares and not has_rival else "unplayed"


def _is_automatic(seat: Seat) -> bool:
    on_a_program = seat.kind == SeatKind.LOCAL and bool(seat.player and seat.player.is_program)
    return seat.kind == SeatKind.BOT or seat.is_program or on_a_program


def _can_be_rated(seat: Seat) -> bool:
    """A local seat that is only a name is nobody."""
    return seat.kind == SeatKind.HUMAN or seat.profile_id is not None


def _device(seat: Seat) -> str | int:
    return seat.player_id or seat.number


def _how_it_was_played(loaded: LoadedTable) -> tuple[list[Seat], set[int]]:
    """The seats that count, and the numbers of those that were handed over.

    One counts for each player, though a merge may have given them two. A seat that was handed over went to
    a new device, which may have been a rival's private tab. So no rival gains.
    """
    counts = statements.read(
        'SELECT seat, kind, "by", count(*) FROM games_logentry WHERE table_id = %s GROUP BY 1, 2, 3',
        [loaded.table.id],
    )
    own_moves = {seat: n for seat, kind, by, n in counts if (kind, by) == (EntryKind.MOVE, Actor.PLAYER)}
    rateable = filter(_can_be_rated, loaded.seats)
    played = (seat for seat in rateable if own_moves.get(seat.number, 0) >= MOVES_TO_COUNT)
    handed_over = {seat for seat, kind, *_ in counts if kind == EntryKind.HANDOVER}
    return list({seat.person_id or seat.number: seat for seat in played}.values()), handed_over


def _locked_ratings(game: str, player_ids: list[str]) -> list[Rating]:
    """They are made and locked in one order, so that locks can't cross."""
    if not player_ids:
        return []
    first = [RATINGS.new(player_id=one, game=game) for one in sorted(player_ids)]
    statements.write(RATINGS.insert(first, "ON CONFLICT DO NOTHING"))
    lock = "" if ON_SQLITE else "ORDER BY r.player_id FOR UPDATE"
    return RATINGS.select("player_id", player_ids, f"AND r.game = %s {lock}", game)


def _rate(game: str, winners: list[int], seats: list[Seat], handed_over: set[int]) -> dict[str, int]:
    """Winners rank above the others, and those who resigned below. Gives each player's change of points.

    A player who has been erased counts as a newcomer, so that erasure takes no win from the others.
    """
    if len(set(map(_device, seats))) < 2:
        return {}
    ratings = _locked_ratings(game, [seat.person_id for seat in seats if seat.person_id])
    stored: dict[str | None, Rating] = {rating.player_id: rating for rating in ratings}
    entrants = []
    for seat in seats:
        known = stored.get(seat.person_id) or Rating()
        rank = 0 if seat.number in winners else 1 + seat.resigned
        entrants.append(Entrant(seat.person_id, _device(seat), rank, known.mu, known.sigma))
    before = {rating.player_id: rating.points for rating in ratings}
    for seat, entrant in zip(seats, entrants, strict=True):
        if rating := stored.get(entrant.id):
            mu, sigma = _rated(entrant, _rivals(entrant, entrants))
            if not (handed_over - {seat.number} and Rating(mu=mu, sigma=sigma).points >= rating.points):
                rating.mu, rating.sigma = mu, sigma
            rating.games += 1
    if ratings:
        statements.write(RATINGS.update(ratings, ("mu", "sigma", "games")))
    return {rating.player_id: rating.points - before[rating.player_id] for rating in ratings}


def _rivals(me: Entrant, entrants: list[Entrant]) -> list[Entrant]:
    """Those on other devices. Of several on one device whom I beat, only the strongest counts.

    Otherwise one phone full of new profiles could feed points to another.
    """
    others = sorted((one for one in entrants if one.device != me.device), key=lambda one: one.mu)
    beaten = {one.device: one for one in others if one.rank > me.rank}
    return [*(one for one in others if one.rank <= me.rank), *beaten.values()]


def _rated(me: Entrant, rivals: list[Entrant]) -> tuple[float, float]:
    teams = [[MODEL.rating(one.mu, one.sigma)] for one in (me, *rivals)]
    (rated,), *_ = MODEL.rate(teams, ranks=[one.rank for one in (me, *rivals)])
    return rated.mu, rated.sigma
