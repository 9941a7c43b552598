"""Filling a table and starting it."""

from typing import get_args

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.kit import Choice, Input, Name
from games import shapes
from games.actions import lobby
from games.api.door import TableDoor
from games.bots import Level

ANSWERS = {200: shapes.Table}


class NewBot(Input):
    level = Choice(get_args(Level))


class NewLocal(Input):
    name = Name()


class Bots(TableDoor):
    @extend_schema(operation_id="add_bot", request=NewBot, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        level = self.body(NewBot)["level"]
        with self.changing() as change:
            lobby.add_bot(change, self.player.id, level)
        return self.show(change)


class Locals(TableDoor):
    @extend_schema(operation_id="add_local", request=NewLocal, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """One more seat, played from the caller's device."""
        name = self.body(NewLocal)["name"]
        with self.changing() as change:
            lobby.add_local(change, self.player, name)
        return self.show(change)


class OneSeat(TableDoor):
    @extend_schema(operation_id="remove_seat", responses=ANSWERS)
    def delete(self, request: Request, id: str, seat: int) -> Response:
        """The host frees any seat of a lobby, and a player the local seats that they added."""
        with self.changing() as change:
            lobby.remove_seat(change, self.player.id, seat)
        return self.show(change)


class Leave(TableDoor):
    @extend_schema(operation_id="leave_table", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        with self.changing() as change:
            lobby.leave(change, self.player.id)
        return Response(status=204)


class Cancel(TableDoor):
    @extend_schema(operation_id="cancel_table", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        with self.changing() as change:
            lobby.cancel(change, self.player.id)
        return self.show(change)


class InviteCode(TableDoor):
    @extend_schema(operation_id="replace_invite_code", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Draws a new `invite_code`. The old link stops working."""
        with self.changing() as change:
            lobby.replace_invite_code(change, self.player.id)
        return self.show(change)


class Start(TableDoor):
    @extend_schema(operation_id="start_table", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Starts with the seats taken. Open seats are dropped, and the others close up in order."""
        with self.changing() as change:
            lobby.start(change, self.player.id)
        return self.show(change)
