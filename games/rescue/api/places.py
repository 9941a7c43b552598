"""An organiser's rescue link, and asking for one."""

from typing import Literal

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.base_view import ApiView
from accounts.rescue_codes import NewRescueCode
from core import rate_limits
from core.api.fields import BodySerializer, NameField
from core.errors import ApiError
from core.names import name_key, without_accents
from games.clubs.api.joining import ByClubCode
from games.clubs.models import Member
from games.rescue import links, place_notices


class TypedName(BodySerializer):
    name = NameField()


class NameInRoster(Struct):
    """`guest` can ask for their place. `account` must log in."""

    found: Literal["guest", "account"] | None


class RescueMember(ApiView):
    throttle_scopes = {"POST": ["new_code"]}

    @extend_schema(operation_id="rescue_member", request=None, responses={201: NewRescueCode})
    def post(self, request: Request, id: str, player_id: str) -> Response:
        """For an organiser: a code for `rescue-codes/redeem/`, which gives this guest's place in the club."""
        return Response(links.issue(id, self.player, player_id), status=201)


class ByName(ByClubCode):
    permission_classes = [AllowAny]
    throttle_scopes = {"POST": ["namesake"]}

    def namesakes(self) -> list[Member]:
        """The others with a device who have the typed name, in the club that the link invites to."""
        key = _plain(self.body(TypedName)["name"])
        others = self.invited_club().members.filter(player__keeper=None).exclude(player=self.reader.id or "")
        return [
            one for one in others.select_related("player") if _plain(self.reader.sees(one.player).name) == key
        ]


def _plain(name: str) -> str:
    """Without accents, which a new keyboard may make hard to type."""
    return without_accents(name_key(name))


class Namesake(ByName):
    @extend_schema(operation_id="find_namesake", request=TypedName, responses={200: NameInRoster})
    def post(self, request: Request, code: str) -> Response:
        """Whether a member has this name already. It changes nothing."""
        guests = [one.player.is_guest for one in self.namesakes()]
        return Response(NameInRoster("guest" if any(guests) else "account" if guests else None))


class AskForPlace(ByName):
    @extend_schema(operation_id="ask_for_place", request=TypedName, responses={204: None})
    def post(self, request: Request, code: str) -> Response:
        """Tells the organisers that the guest of this name needs a rescue link. It needs no login."""
        if not (guests := [one for one in self.namesakes() if one.player.is_guest]):
            raise ApiError("invalid", _("No guest in this club has that name."), field="name")
        for member in guests:
            rate_limits.check_rate("ask_for_place", str(member.id))
            place_notices.asked(member)
        return Response(status=204)
