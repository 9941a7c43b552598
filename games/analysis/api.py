"""A table's hint, review and transcript. The last two also open by its watch link."""

from typing import Literal

import msgspec
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from core import rate_limits
from core.api.fields import MAX_INTEGER, StrictIntegerField
from core.errors import ApiError
from games.analysis import hints, models, reviews
from games.analysis.luck import Analysis
from games.analysis.transcript import Transcript, transcribe
from games.models import Status
from games.tables.api.base import OfSeat, TableView
from games.tables.loaded import LoadedTable


class HintFor(OfSeat):
    decision = StrictIntegerField(min_value=1, max_value=MAX_INTEGER)


class Review(msgspec.Struct):
    """`analysis` is null until it is `ready`."""

    status: Literal["not_asked", "pending", "ready", "failed"]
    analysis: Analysis | None

    @classmethod
    def of(cls, loaded: LoadedTable, player_id: str | None) -> "Review":
        row = models.Review.objects.filter(table=loaded.table.id).first()
        if row and row.analysis:
            return cls("ready", reviews.read(row, loaded, player_id))
        return cls("not_asked" if not row else "pending" if row.due_at else "failed", None)


class TakeHint(TableView):
    throttle_scopes = {"POST": ["hint"]}

    @extend_schema(operation_id="take_hint", request=HintFor, responses={200: hints.Hint})
    def post(self, request: Request, id: str) -> Response:
        """The hard bot's move for my seat, where the table's `hints` is true. The game is then not rated."""
        body = self.body(HintFor)
        return Response(hints.take(id, self.player.id, body["decision"], body.get("seat")))


class FinishedTableView(TableView):
    open_to_onlookers = True

    def finished(self) -> LoadedTable:
        loaded = self.load()
        if loaded.table.opening:
            raise ApiError("forbidden", _("A practice game has no review, fairness check or file."))
        if loaded.table.status != Status.FINISHED:
            raise ApiError("wrong_status", _("This opens once the game has been played to its end."))
        return loaded


class TableReview(FinishedTableView):
    def review_of(self, loaded: LoadedTable) -> Review:
        # A watch link shows the table as nobody's, even to its players.
        return Review.of(loaded, None if "code" in self.kwargs else self.player.id)

    @extend_schema(operation_id="get_review", responses={200: Review})
    def get(self, request: Request, **path: str) -> Response:
        return Response(self.review_of(self.finished()))

    @extend_schema(operation_id="ask_for_review", request=None, responses={200: Review})
    def post(self, request: Request, **path: str) -> Response:
        """Has a finished game reviewed, unless that is done or under way. It takes a few seconds."""
        loaded = self.finished()
        if (review := self.review_of(loaded)).status in ("not_asked", "failed"):
            rate_limits.check_rate("review", self.visitor.id if self.visitor else self.address)
            reviews.ask(loaded.table.id)
            review.status = "pending"
        elif review.status == "pending":
            reviews.hurry(loaded.table.id)
        return Response(review)


class Export(FinishedTableView):
    throttle_scopes = {"GET": ["whole_log"]}

    @extend_schema(operation_id="export_game", responses={200: Transcript})
    def get(self, request: Request, **path: str) -> Response:
        """A finished game as a file, with its seed and its whole log."""
        loaded = self.finished()
        name = f"{loaded.game.id}-{loaded.table.finished_at:%Y-%m-%d-%H%M}.json"
        return Response(transcribe(loaded), headers={"Content-Disposition": f'attachment; filename="{name}"'})
