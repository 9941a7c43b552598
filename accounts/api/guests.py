"""Becoming a player takes a name."""

from django.conf import settings
from django.db import transaction
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Struct, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import credentials, limits, sessions, signals
from accounts.api.kit import Choice, Endpoint, Input, Name, Text
from accounts.models import Player
from accounts.names import tidy_code
from accounts.profiles import change_profile
from accounts.refusals import Refusal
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


class NewGuest(Input):
    name = Name()
    client = Choice(["api", "browser"])
    invite_code = Text(
        required=False,
        max_length=64,
        help_text="From a table's invitation or a friend's link. A site for invited people needs one.",
    )


class Entrance(Endpoint):
    """A route by which a caller becomes a player."""

    public = True

    def welcome(self, player: Player, client: str) -> Welcome:
        if client == "api":
            return Welcome(Person.of(player), credentials.issue_token(player))
        sessions.become(self.request._request, player)
        return Welcome(Person.of(player))


class Guests(Entrance):
    @extend_schema(operation_id="create_guest", request=NewGuest, responses={201: Welcome})
    def post(self, request: Request) -> Response:
        """Makes a guest. A browser that is already someone stays so, since it would lose its seats."""
        body = self.body(NewGuest)
        if body["client"] == "browser" and (known := credentials.from_session(request.session)):
            if known.player.is_guest:
                change_profile(known.player, {"name": body["name"]})
            return Response(Welcome(Person.of(known.player)), status=201)
        limits.spend("guest", self.address)
        if settings.INVITED_ONLY:
            _require_invitation(body.get("invite_code", ""), self.address)
        with transaction.atomic():
            player = Player.objects.create(name=body["name"], language=current_language())
            return Response(self.welcome(player, body["client"]), status=201)


def _require_invitation(typed: str, address: str) -> None:
    guesses = ("wrong_invite", "wrong_code")  # The code may be of either kind.
    if code := tidy_code(typed):
        for limit in guesses:
            limits.check(limit, address)
        vouched = (answer for _, answer in signals.vouching.send(Player, code=code))
        if any(vouched) or Player.objects.filter(friend_code=code).exists():
            return
        for limit in guesses:
            limits.spend(limit, address)
    raise Refusal(
        "forbidden",
        en="This site is for invited people. Ask someone who plays here for a link.",
        fr="Ce site est sur invitation. Demande un lien à quelqu’un qui joue ici.",
    )
