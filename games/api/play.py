"""Moves, and what else a player does with their seat."""

from drf_spectacular.utils import extend_schema, extend_schema_field
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Flag, Input, Object, Whole
from games import shapes
from games.actions import play, seats
from games.api.catalogue import GameOption
from games.api.door import MAX_COUNT, OfSeat, SeatQuery, TableDoor
from games.models import Seat
from games.rules.options import Values
from games.sitting import Sitting

ANSWERS = {200: shapes.Table}


@extend_schema_field({"$ref": "#/components/schemas/GameMove"})
class MoveOfAnyGame(Object):
    pass


class NewMove(OfSeat):
    decision = Whole(min_value=0, max_value=MAX_COUNT)
    move = MoveOfAnyGame()


class Switch(Input):
    on = Flag()


class SeatSwitch(OfSeat, Switch):
    pass


class NewOrders(OfSeat):
    orders = Object(help_text="They replace the seat's orders. One that is left out is off.")


class SeenUpTo(Input):
    seq = Whole(min_value=0, max_value=MAX_COUNT)


class StandingOrders(Struct):
    offered: list[GameOption]
    orders: Values


class Moves(TableDoor):
    @extend_schema(operation_id="play_move", request=NewMove, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Answers once the move is committed. Sending it again is harmless."""
        body = self.body(NewMove)
        limits.spend("move", self.player.id)
        played = play.play(id, self.player.id, **body)
        return self.show(played.sitting, played.seat)


class Resign(TableDoor):
    @extend_schema(operation_id="resign", request=OfSeat, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        seat = self.body(OfSeat).get("seat")
        with self.changing() as change:
            seats.resign(change, self.player.id, seat)
        return self.show(change)


class Autopilot(TableDoor):
    @extend_schema(operation_id="set_autopilot", request=SeatSwitch, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Hands my seat to the stand-in, or takes it back. A move of my own takes it back too."""
        body = self.body(SeatSwitch)
        with self.changing() as change:
            seats.set_autopilot(
                change, seats.active_seat(change, self.player.id, body.get("seat")), body["on"]
            )
        return self.show(change, body.get("seat"))


class Hints(TableDoor):
    @extend_schema(operation_id="agree_to_hints", request=Switch, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        on = self.body(Switch)["on"]
        with self.changing() as change:
            seats.want_hints(change, self.player.id, on)
        return self.show(change)


class Seen(TableDoor):
    @extend_schema(operation_id="mark_seen", request=SeenUpTo, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Remembers, for all my devices, how far I have followed this table."""
        seq = self.body(SeenUpTo)["seq"]
        seats.mark_seen(self.sitting().table.id, self.player.id, seq)
        return Response(status=204)


class Orders(TableDoor):
    @extend_schema(operation_id="get_orders", parameters=[SeatQuery], responses={200: StandingOrders})
    def get(self, request: Request, id: str) -> Response:
        sitting = self.sitting()
        return _orders(sitting, sitting.seat_of(self.player.id, self.query(SeatQuery).get("seat")))

    @extend_schema(operation_id="leave_orders", request=NewOrders, responses={200: StandingOrders})
    def put(self, request: Request, id: str) -> Response:
        """Orders are secret: leaving them changes nobody's copy of the table."""
        body = self.body(NewOrders)
        with self.changing() as change:
            seat = seats.active_seat(change, self.player.id, body.get("seat"))
            seats.leave_orders(change, seat, body["orders"])
        return _orders(change, seat)


def _orders(sitting: Sitting, seat: Seat) -> Response:
    offered = sitting.game.orders_for(sitting.table.options)
    left = sitting.standing_orders(seat, sitting.table.decision + 1)
    values = {order.id: left.get(order.id, order.default) for order in offered}
    return Response(StandingOrders([GameOption.of(order) for order in offered], values))
