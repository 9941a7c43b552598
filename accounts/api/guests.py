"""Becoming a player takes a name."""

from django.db import transaction
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Struct, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, limits
from accounts.api.kit import Choice, Endpoint, Input, Name
from accounts.models import Player
from accounts.words import current_language


class Person(Struct):
    id: str
    name: str
    avatar: str

    @classmethod
    def of(cls, player: Player) -> "Person":
        return cls(player.id, player.name, player.avatar)


class Welcome(Struct):
    """A program gets a token. A browser gets a session cookie instead."""

    player: Person
    token: str | UnsetType = UNSET


class Me(Struct):
    id: str
    name: str
    is_guest: bool
    avatar: str
    language: str
    time_zone: str


class NewGuest(Input):
    name = Name()
    client = Choice(["api", "browser"])


class Guests(Endpoint):
    public = True

    @extend_schema(operation_id="create_guest", request=NewGuest, responses={201: Welcome})
    def post(self, request: Request) -> Response:
        """Makes a guest. A browser that is already someone stays so, since it would lose its seats."""
        body = self.body(NewGuest)
        if body["client"] == "browser" and (known := self.visitor):
            if known.is_guest:
                known.name = body["name"]
                known.save(update_fields=["name"])
            return Response(Welcome(Person.of(known)), status=201)
        limits.spend("guest", self.address)
        with transaction.atomic():
            player = Player.objects.create(name=body["name"], language=current_language())
            if body["client"] == "api":
                return Response(Welcome(Person.of(player), credentials.issue_token(player)), status=201)
            credentials.open_session(request._request, player)
        return Response(Welcome(Person.of(player)), status=201)


class Myself(Endpoint):
    @extend_schema(operation_id="get_me", responses={200: Me})
    def get(self, request: Request) -> Response:
        me = self.player
        return Response(Me(me.id, me.name, me.is_guest, me.avatar, me.language, me.time_zone))
