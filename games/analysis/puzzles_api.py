"""My puzzles and my progress, or those of a profile that I keep."""

from django.db.models import Count, Exists, OuterRef, Q
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.profiles import OfProfile
from accounts.base_view import ApiView
from accounts.profiles import acting_as
from core import rate_limits
from core.api.fields import BodySerializer
from core.api.pagination import Page
from games.analysis import own_games, progress, puzzles, reviews
from games.analysis.models import Review
from games.tables.api.play import MoveOfAnyGame

REVIEWED_AT_ONCE = 10


class PuzzlesQuery(OfProfile):
    table_id = serializers.CharField(required=False, max_length=64, help_text="Its puzzles come first.")


class PuzzleAnswer(BodySerializer):
    move = MoveOfAnyGame()


class Backlog(Struct):
    """Of my finished games, those that are being reviewed, and those that nobody has asked for."""

    pending: int
    not_asked: int

    @classmethod
    def of(cls, player_id: str) -> "Backlog":
        is_due = Q(Exists(Review.objects.filter(table=OuterRef("table"), due_at__isnull=False)))
        counted = own_games.unreviewed(player_id).aggregate(
            pending=Count("table", distinct=True, filter=is_due), all=Count("table", distinct=True)
        )
        return cls(counted["pending"], counted["all"] - counted["pending"])


class OwnView(ApiView):
    @property
    def whose(self) -> str:
        return acting_as(self.player, self.query(OfProfile).get("profile_id")).id


class OwnReviews(OwnView):
    @extend_schema(operation_id="get_review_backlog", parameters=[OfProfile], responses={200: Backlog})
    def get(self, request: Request) -> Response:
        return Response(Backlog.of(self.whose))

    @extend_schema(
        operation_id="review_my_games", parameters=[OfProfile], request=None, responses={200: Backlog}
    )
    def post(self, request: Request) -> Response:
        """Has my ten latest unreviewed games reviewed, unless some are under way."""
        player_id = self.whose
        if (backlog := Backlog.of(player_id)).pending or not backlog.not_asked:
            return Response(backlog)
        rate_limits.check_rate("review_backlog", self.player.id)
        latest = own_games.unreviewed(player_id).values_list("table", flat=True)[:REVIEWED_AT_ONCE]
        reviews.ask_in_background(list(latest))
        return Response(Backlog.of(player_id))


class Puzzles(ApiView):
    @extend_schema(operation_id="list_puzzles", parameters=[PuzzlesQuery], responses={200: puzzles.Puzzles})
    def get(self, request: Request) -> Response:
        """My clear mistakes in the games that have been reviewed."""
        query = self.query(PuzzlesQuery)
        player = acting_as(self.player, query.get("profile_id"))
        return Response(puzzles.overview(player.id, query.get("table_id")))


class OnePuzzle(OwnView):
    throttle_scopes = {"GET": ["whole_log"]}

    @extend_schema(operation_id="get_puzzle", parameters=[OfProfile], responses={200: puzzles.PuzzlePosition})
    def get(self, request: Request, id: str) -> Response:
        return Response(puzzles.position(puzzles.find(self.whose, id), self.reader))


class AnswerPuzzle(OwnView):
    throttle_scopes = {"POST": ["whole_log"]}

    @extend_schema(
        operation_id="answer_puzzle",
        parameters=[OfProfile],
        request=PuzzleAnswer,
        responses={200: puzzles.PuzzleVerdict},
    )
    def post(self, request: Request, id: str) -> Response:
        """Any move that is no mistake solves it. While it rests after a miss, answers change nothing."""
        move = self.body(PuzzleAnswer)["move"]
        return Response(puzzles.answer(puzzles.find(self.whose, id), self.reader, move))


class Progress(OwnView):
    @extend_schema(
        operation_id="get_progress", parameters=[OfProfile], responses={200: Page[progress.GameProgress]}
    )
    def get(self, request: Request) -> Response:
        """At each game, how often I found a best move, by month in my time zone."""
        return Response(Page(progress.of_player(self.whose, self.player.time_zone), None))
