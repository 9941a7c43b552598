"""Routes for the profiles that a player keeps."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import profiles, rescuing
from accounts.base_view import ApiView
from accounts.models import AVATARS
from accounts.rescue_codes import NewRescueCode
from accounts.schemas import Person
from core.api.fields import BodySerializer, NameField, QuerySerializer, StrictChoiceField
from core.api.pagination import Page, PageQuery
from core.names import name_key


class OfProfile(QuerySerializer):
    profile_id = serializers.CharField(required=False, max_length=64, help_text="A profile of mine, not me.")


class KeptProfile(BodySerializer):
    name = NameField()
    avatar = StrictChoiceField(AVATARS, required=False)


class ProfileChange(KeptProfile):
    name = NameField(required=False)


class MyProfiles(ApiView):
    page_size = 200
    throttle_scopes = {"POST": ["profile"]}

    @extend_schema(operation_id="list_profiles", parameters=[PageQuery], responses={200: Page[Person]})
    def get(self, request: Request) -> Response:
        """The players with no device for whom I act, by name. A `me` message says that they have changed."""
        mine = sorted(self.player.profiles.all(), key=lambda one: (name_key(one.name), one.id))
        return self.get_paginated_response([Person.of(one) for one in self.paginate_queryset(mine)])

    @extend_schema(operation_id="create_profile", request=KeptProfile, responses={201: Person})
    def post(self, request: Request) -> Response:
        body = self.body(KeptProfile)
        (profile,) = profiles.create_profiles(self.player, [body["name"]], body.get("avatar"))
        return Response(Person.of(profile), status=201)


class OneProfile(ApiView):
    throttle_scopes = {"PATCH": ["profile"], "DELETE": ["profile"]}

    @extend_schema(operation_id="update_profile", request=ProfileChange, responses={200: Person})
    def patch(self, request: Request, id: str) -> Response:
        return Response(Person.of(profiles.edit_profile(self.player, id, self.body(ProfileChange))))

    @extend_schema(operation_id="delete_profile", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Erases it. Its running seats resign, and all its seats become "Former player"."""
        profiles.erase_profile(self.player, id)
        return Response(status=204)


class ProfileRescue(ApiView):
    throttle_scopes = {"POST": ["new_code"]}

    @extend_schema(operation_id="create_profile_rescue_code", request=None, responses={201: NewRescueCode})
    def post(self, request: Request, id: str) -> Response:
        """A code that moves the profile, whole, to the device that redeems it. It replaces the last one."""
        return Response(rescuing.issue_as_keeper(self.player, id), status=201)
