"""What the routes of a table share."""

from contextlib import AbstractContextManager

from rest_framework import serializers
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Endpoint, Input, Query, Whole
from games import presenters, reading
from games.actions.change import Change, changing
from games.rules.registry import GAMES
from games.sitting import Sitting

MAX_SEATS = max(game.max_seats for game in GAMES.values())
MAX_COUNT = 2**31 - 1


class SeatQuery(Query):
    seat = serializers.IntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)


class OfSeat(Input):
    seat = Whole(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_SEATS - 1,
        help_text="For a caller who holds several.",
    )


class TableDoor(Endpoint):
    def sitting(self) -> Sitting:
        return reading.sitting_for(self.kwargs["id"], self.player.id)

    def changing(self) -> AbstractContextManager[Change]:
        limits.spend("table_change", self.player.id)
        return changing(self.kwargs["id"], self.player.id)

    def show(self, sitting: Sitting, seat: int | None = None, status: int = 200) -> Response:
        return Response(presenters.table(sitting, self.player.id, seat), status=status)
