"""A table's hint, review and transcript. The last two also open by its watch link."""

from typing import Any, Literal

import msgspec
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Whole
from accounts.refusals import Refusal
from games import reading
from games.api.door import MAX_COUNT, OfSeat, TableDoor
from games.models import FINISHED
from games.sitting import Sitting
from games.story import hints, models, reviews
from games.story.analysis import Analysis
from games.story.transcript import Transcript, transcribe


class HintFor(OfSeat):
    decision = Whole(min_value=1, max_value=MAX_COUNT)


class Review(msgspec.Struct):
    """`analysis` is null until it is `ready`."""

    status: Literal["not_asked", "pending", "ready", "failed"]
    analysis: Analysis | None

    @classmethod
    def of(cls, sitting: Sitting) -> "Review":
        row = models.Review.objects.filter(table=sitting.table.id).first()
        if row and row.analysis:
            return cls("ready", reviews.read(row, sitting))
        return cls("not_asked" if not row else "pending" if row.due_at else "failed", None)


class TakeHint(TableDoor):
    @extend_schema(operation_id="take_hint", request=HintFor, responses={200: hints.Hint})
    def post(self, request: Request, id: str) -> Response:
        """The hard bot's move for my seat, where the table's `hints` is true. The game is then not rated."""
        body = self.body(HintFor)
        limits.spend("hint", self.player.id)
        return Response(hints.take(id, self.player.id, body["decision"], body.get("seat")))


class AfterTheEnd(TableDoor):
    def finished(self) -> Sitting:
        sitting = reading.watched_sitting(self.kwargs["code"]) if "code" in self.kwargs else self.sitting()
        if sitting.table.status != FINISHED:
            raise Refusal(
                "wrong_status",
                en="This opens once the game has been played to its end.",
                fr="Ça s’ouvre quand la partie est terminée.",
            )
        return sitting


class TableReview(AfterTheEnd):
    @extend_schema(operation_id="get_review", responses={200: Review})
    def get(self, request: Request, **path: str) -> Response:
        return Response(Review.of(self.finished()))

    @extend_schema(operation_id="ask_for_review", request=None, responses={200: Review})
    def post(self, request: Request, **path: str) -> Response:
        """Has a finished game reviewed, unless that is done or under way. It takes a few seconds."""
        sitting = self.finished()
        if (review := Review.of(sitting)).status in ("not_asked", "failed"):
            limits.spend("review", self.visitor.id if self.visitor else self.address)
            reviews.ask(sitting.table.id)
            review.status = "pending"
        return Response(review)


class Export(AfterTheEnd):
    @extend_schema(operation_id="export_game", responses={200: Transcript})
    def get(self, request: Request, **path: str) -> Response:
        """A finished game as a file, with its seed and its whole log."""
        sitting = self.finished()
        name = f"{sitting.game.id}-{sitting.table.finished_at:%Y-%m-%d-%H%M}.json"
        return Response(
            transcribe(sitting), headers={"Content-Disposition": f'attachment; filename="{name}"'}
        )


def by_watch_link(door: type[AfterTheEnd], **operation_ids: str) -> Any:
    public: Any = type(f"Watched{door.__name__}", (door,), {"public": True})
    renamed = {method: extend_schema(operation_id=name) for method, name in operation_ids.items()}
    return extend_schema_view(**renamed)(public).as_view()
