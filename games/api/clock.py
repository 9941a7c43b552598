"""Asking things of the clock."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Endpoint, Input, Moment, Time
from games import shapes
from games.actions import away, courtesy, seats
from games.api.door import TableDoor
from games.api.play import Switch


class NewAway(Input):
    until = Moment(allow_null=True, help_text="Null to say that I am back.")


class Away(Struct):
    """`latest` is the furthest that `until` may be set, with the `days_left` of this year's 30."""

    until: Time | None
    latest: Time
    days_left: int


class Pause(TableDoor):
    @extend_schema(operation_id="agree_to_pause", request=Switch, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        """The table pauses when all the people agree. Any one of them resumes it, as does a move."""
        on = self.body(Switch)["on"]
        with self.changing() as change:
            seats.want_pause(change, self.player.id, on)
        return self.show(change)


class MoreTime(TableDoor):
    @extend_schema(operation_id="give_more_time", request=None, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        """Adds `turn_seconds` to the deadline. Once a day, or once a decision on a clock under an hour."""
        with self.changing() as change:
            courtesy.give_more_time(change, self.player.id)
        return self.show(change)


class Nudge(TableDoor):
    @extend_schema(operation_id="nudge", request=None, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        """Sends a notice to those who are awaited. Once a day."""
        with self.changing() as change:
            courtesy.nudge(change, self.player.id)
        return self.show(change)


class MyAway(Endpoint):
    @extend_schema(operation_id="get_away", responses={200: Away})
    def get(self, request: Request) -> Response:
        now = timezone.now()
        left = away.allowance(self.player.id, now)
        return Response(Away(away.away_until(self.player.id), now + left, left.days))

    @extend_schema(operation_id="set_away", request=NewAway, responses={200: Away})
    def put(self, request: Request) -> Response:
        """Clocks of a day or more wait for me until then."""
        until = self.body(NewAway)["until"]
        limits.spend("table_change", self.player.id)
        away.set_away(self.player.id, until)
        return self.get(request)
