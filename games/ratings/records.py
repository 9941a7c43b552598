"""Reads a player's record: totals, past games, head-to-head and the friends' ranking."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from msgspec import Struct

from accounts.appearance import Reader
from accounts.models import Friendship, Player
from accounts.schemas import Person
from core.api.json import Time
from games.models import SeatKind
from games.ratings.models import Outcome, Rating
from games.ratings.recording import Unrated
from games.rules.places import shared_places
from games.rules.registry import GAMES
from games.tables import queries
from games.tables.appearance import seen_by
from games.tables.avatars import avatars_at


class GameRecord(Struct):
    """A shared win is a win. `streak` is the latest wins in a row; `rating` is null before a rated game."""

    game: str
    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: int | None = None
    rated_games: int = 0


class PastSeat(Struct):
    name: str
    avatar: str
    bot: bool
    score: int
    won: bool
    resigned: bool
    head_start: int


class PastGame(Struct):
    """`unrated` is null for a rated game. Otherwise it says why not.

    `players`: a winner held two seats. `hints`: a winner's device took one.
    `local_seats`: each rival was on my device, or was only a name on another.
    `unplayed`: I, or all my rivals, made fewer than three moves. `head_start`: a seat had one.
    """

    table_id: str
    game: str
    finished_at: Time
    you: int
    won: bool
    seats: list[PastSeat]
    unrated: Unrated | None
    rating_change: int | None


class Tally(Struct):
    """Of the games played together, those that I won and my friend did not, and the other way round."""

    game: str
    played: int
    wins: int
    losses: int


class HeadToHead(Struct):
    player: Person
    games: list[Tally]


class Ranked(Struct):
    """Equal ratings share a rank."""

    rank: int
    player: Person
    rating: int
    rated_games: int


def totals(player_id: str) -> list[GameRecord]:
    records = {game: GameRecord(game) for game in GAMES}
    outcomes = Outcome.objects.filter(player=player_id, game__in=GAMES).order_by("finished_at", "id")
    for game, won in outcomes.values_list("game", "won"):
        record = records[game]
        record.played += 1
        record.wins += won
        record.streak = record.streak + 1 if won else 0
        record.best_streak = max(record.best_streak, record.streak)
    for rating in Rating.objects.filter(player=player_id, game__in=GAMES):
        records[rating.game].rating, records[rating.game].rated_games = rating.points, rating.games
    return list(records.values())


def history(player_id: str, game: str | None = None, rival_id: str | None = None) -> QuerySet[Outcome]:
    outcomes = Outcome.objects.filter(player=player_id).order_by("-finished_at", "-id")
    if game:
        outcomes = outcomes.filter(game=game)
    return outcomes.filter(table__outcomes__player=rival_id) if rival_id else outcomes


def past_games(outcomes: Sequence[Outcome], reader: Reader) -> list[PastGame]:
    tables = {one.table.id: one for one in queries.load_many([outcome.table_id for outcome in outcomes])}
    games = []
    for outcome in outcomes:
        loaded = seen_by(tables[outcome.table_id], reader)
        result: Any = loaded.table.result
        seats = [
            PastSeat(
                seat.shown_name(),
                avatar,
                seat.kind == SeatKind.BOT,
                score,
                seat.number in result["winners"],
                seat.resigned,
                loaded.head_start(seat),
            )
            for seat, avatar, score in zip(
                loaded.seats, avatars_at(loaded.seats), result["scores"], strict=True
            )
        ]
        games.append(
            PastGame(
                table_id=outcome.table_id,
                game=outcome.game,
                finished_at=outcome.finished_at,
                you=outcome.seat,
                won=outcome.won,
                seats=seats,
                unrated=cast(Unrated | None, outcome.unrated or None),
                rating_change=outcome.rating_change,
            )
        )
    return games


def head_to_head(player_id: str) -> list[HeadToHead]:
    """Every friend, those most played with first."""
    friends = _friends(player_id)
    mine = Outcome.objects.filter(player=player_id)
    theirs = Outcome.objects.filter(player__in=friends, table__in=mine.values("table"))
    rows = (
        theirs.alias(i_won=Exists(mine.filter(table=OuterRef("table"), won=True)))
        .values("player", "game")
        .annotate(
            played=Count("id"),
            wins=Count("id", filter=Q(i_won=True, won=False)),
            losses=Count("id", filter=Q(i_won=False, won=True)),
        )
        .order_by("game")
    )
    tallies = defaultdict(list)
    for row in rows:
        tallies[row["player"]].append(Tally(row["game"], row["played"], row["wins"], row["losses"]))
    found = [HeadToHead(Person.of(friend), tallies[friend.id]) for friend in friends]
    return sorted(found, key=lambda one: (-sum(t.played for t in one.games), one.player.name, one.player.id))


def ranking(player_id: str, game: str) -> list[Ranked]:
    """The player and their friends, but for those who have had no rated game."""
    ids = [player_id, *(friend.id for friend in _friends(player_id))]
    rows = Rating.objects.filter(player__in=ids, game=game).select_related("player")
    ratings = sorted(rows, key=lambda rating: (-rating.points, rating.player.name, rating.player_id))
    ranks = zip(shared_places([rating.points for rating in ratings]), ratings, strict=True)
    return [Ranked(rank, Person.of(one.player), one.points, one.games) for rank, one in ranks]


def _friends(player_id: str) -> list[Player]:
    friendships = Friendship.objects.involving(player_id).filter(accepted=True)
    return [friendship.other(player_id) for friendship in friendships.select_related("asker", "asked")]
