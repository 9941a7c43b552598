"""Moves, and what else a player does with their seat."""

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema, extend_schema_field
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.fields import MAX_INTEGER, BodySerializer, ObjectField, StrictBooleanField, StrictIntegerField
from games.models import Seat
from games.rules.options import Values
from games.tables import schemas
from games.tables.actions import seats
from games.tables.actions.moves import MoveRequest
from games.tables.api.base import OfSeat, SeatQuery, TableView
from games.tables.api.catalogue import GameOption
from games.tables.loaded import LoadedTable
from games.tables.move_queue import move_queue

ANSWERS = {200: schemas.Table}


@extend_schema_field({"$ref": "#/components/schemas/GameMove"})
class MoveOfAnyGame(ObjectField):
    pass


class NewMove(OfSeat):
    decision = StrictIntegerField(min_value=0, max_value=MAX_INTEGER)
    move = MoveOfAnyGame()


class Switch(BodySerializer):
    on = StrictBooleanField()


class SeatSwitch(OfSeat, Switch):
    pass


class NewOrders(OfSeat):
    orders = ObjectField(help_text="They replace the seat's orders. One that is left out is off.")


class SeenUpTo(BodySerializer):
    seq = StrictIntegerField(min_value=0, max_value=MAX_INTEGER)


class StandingOrders(Struct):
    """`answering` names the one-time orders that are about to be played. Others are for the next decision."""

    offered: list[GameOption]
    orders: Values
    answering: list[str]


class Moves(TableView):
    takes_idempotency_key = False

    @extend_schema(operation_id="play_move", request=NewMove, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Answers once the move is committed. Sending it again is harmless."""
        player_id = self.player.id
        played = move_queue.play(MoveRequest(id, player_id, **self.body(NewMove)))
        pushed = played.table.pushed.get((player_id, get_language()))
        if pushed and pushed.you == played.seat:  # It is the copy that `show` would build.
            return Response(pushed)
        return self.show(played.table, played.seat)


class Resign(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="resign", request=OfSeat, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        seat = self.body(OfSeat).get("seat")
        with self.lock() as locked:
            seats.resign(locked, self.player.id, seat)
        return self.show(locked)


class Autopilot(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="set_autopilot", request=SeatSwitch, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Hands my seat to the stand-in, or takes it back. A move of my own takes it back too."""
        body = self.body(SeatSwitch)
        with self.lock() as locked:
            seats.want_autopilot(locked, self.player.id, body.get("seat"), body["on"])
        return self.show(locked, body.get("seat"))


class Hints(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="agree_to_hints", request=Switch, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        on = self.body(Switch)["on"]
        with self.lock() as locked:
            seats.want_hints(locked, self.player.id, on)
        return self.show(locked)


class Seen(TableView):
    takes_idempotency_key = False

    @extend_schema(operation_id="mark_seen", request=SeenUpTo, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Remembers, for all my devices, how far I have followed this table."""
        seq = self.body(SeenUpTo)["seq"]
        seats.mark_seen(self.load().table.id, self.player.id, seq)
        return Response(status=204)


class Orders(TableView):
    throttle_scopes = {"PUT": ["table_change"]}

    @extend_schema(operation_id="get_orders", parameters=[SeatQuery], responses={200: StandingOrders})
    def get(self, request: Request, id: str) -> Response:
        loaded = self.load()
        return _orders(loaded, loaded.seat_of(self.player.id, self.query(SeatQuery).get("seat")))

    @extend_schema(operation_id="leave_orders", request=NewOrders, responses={200: StandingOrders})
    def put(self, request: Request, id: str) -> Response:
        """Orders are secret: leaving them changes no other player's copy of the table."""
        body = self.body(NewOrders)
        with self.lock() as locked:
            seat = seats.active_seat(locked, self.player.id, body.get("seat"))
            seats.leave_orders(locked, seat, body["orders"])
        return _orders(locked, seat)


def _orders(loaded: LoadedTable, seat: Seat) -> Response:
    offered = loaded.game.orders_for(loaded.options)
    answering = loaded.answering_orders(seat)
    left = loaded.standing_orders(seat, loaded.table.decision + 1) | answering
    values = {order.id: left.get(order.id, order.default) for order in offered}
    return Response(StandingOrders([GameOption.of(order) for order in offered], values, list(answering)))
