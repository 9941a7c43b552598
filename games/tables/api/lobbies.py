"""Filling a table and starting it."""

from typing import Any, get_args

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.profiles import kept_by
from core.api.fields import (
    MAX_INTEGER,
    BodySerializer,
    IdField,
    NameField,
    StrictChoiceField,
    StrictIntegerField,
)
from games.bots import Level
from games.tables import schemas
from games.tables.actions import head_starts, joining, lobby
from games.tables.actions.locking import lock_caller
from games.tables.api.base import MAX_SEATS, TableView

ANSWERS = {200: schemas.Table}


class NewBot(BodySerializer):
    level = StrictChoiceField(get_args(Level))


class NewLocal(BodySerializer):
    """Exactly one of: a name, or a profile of mine."""

    name = NameField(required=False)
    profile_id = IdField(required=False)

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        if len(attrs) != 1:
            raise ValidationError({"name": [_("Give either a name or a profile_id.")]})
        return attrs


class NewHeadStart(BodySerializer):
    """For exactly one of: a seat, taken or free, or a player who is invited. A size of 0 removes it."""

    seat = StrictIntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)
    player_id = IdField(required=False)
    size = StrictIntegerField(min_value=0, max_value=MAX_INTEGER)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("seat" in attrs) == ("player_id" in attrs):
            raise ValidationError({"seat": [_("Give either a seat or a player_id.")]})
        return attrs


class Bots(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="add_bot", request=NewBot, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        level = self.body(NewBot)["level"]
        with self.lock() as locked:
            lobby.add_bot(locked, self.player.id, level)
        return self.show(locked)


class Locals(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="add_local", request=NewLocal, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """One more seat, played from the caller's device."""
        body = self.body(NewLocal)
        with lock_caller(self.player.id, body.get("profile_id", "")), self.lock() as locked:
            if "name" in body:
                lobby.add_local(locked, self.player, body["name"])
            else:
                joining.join_as_profile(locked, kept_by(self.player, body["profile_id"]))
        return self.show(locked)


class OneSeat(TableView):
    throttle_scopes = {"DELETE": ["table_change"]}

    @extend_schema(operation_id="remove_seat", responses=ANSWERS)
    def delete(self, request: Request, id: str, seat: int) -> Response:
        """The host frees any seat of a lobby, and a player the local seats that they added."""
        with self.lock() as locked:
            lobby.remove_seat(locked, self.player.id, seat)
        return self.show(locked)


class HeadStart(TableView):
    throttle_scopes = {"PUT": ["table_change"]}

    @extend_schema(operation_id="set_head_start", request=NewHeadStart, responses=ANSWERS)
    def put(self, request: Request, id: str) -> Response:
        """The host of a lobby gives a head start, or changes it. A game that has one is not rated."""
        body = self.body(NewHeadStart)
        with self.lock() as locked:
            head_starts.choose(locked, self.player.id, **body)
        return self.show(locked)


class Leave(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="leave_table", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        with self.lock() as locked:
            lobby.leave(locked, self.player.id)
        return Response(status=204)


class Cancel(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="cancel_table", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        with self.lock() as locked:
            lobby.cancel(locked, self.player.id)
        return self.show(locked)


class InviteCode(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="replace_invite_code", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Draws a new `invite_code`. The old link stops working."""
        with self.lock() as locked:
            lobby.replace_invite_code(locked, self.player.id)
        return self.show(locked)


class Start(TableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="start_table", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Starts with the seats taken. Open seats are dropped, and the others close up in order."""
        with self.lock() as locked:
            lobby.start(locked, self.player.id)
        return self.show(locked)
