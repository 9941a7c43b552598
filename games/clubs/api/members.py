"""A club's roster."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Player, blocked_by
from accounts.schemas import Person
from core.api.fields import BodySerializer, StrictChoiceField
from core.api.pagination import Page, PageQuery
from games.clubs import access, notices, presenters, roster, schemas
from games.clubs.api.base import ClubView
from games.clubs.models import Member, Role


class MemberChanges(BodySerializer):
    role = StrictChoiceField(Role.values)


class FellowsQuery(PageQuery):
    club_id = serializers.SlugField(required=False, max_length=24)


class Members(ClubView):
    page_size = 200

    @extend_schema(
        operation_id="list_members", parameters=[PageQuery], responses={200: Page[schemas.ClubMember]}
    )
    def get(self, request: Request, id: str) -> Response:
        """The longest-standing first."""
        rows = self.member.club.members.select_related("player").order_by("joined_at", "id")
        return self.get_paginated_response(
            presenters.members(self.paginate_queryset(rows), self.member, self.reader)
        )


class OneMember(ClubView):
    throttle_scopes = {"PATCH": ["club_change"], "DELETE": ["club_change"]}

    @extend_schema(operation_id="change_member", request=MemberChanges, responses={200: schemas.ClubMember})
    def patch(self, request: Request, id: str, player_id: str) -> Response:
        """For an organiser. The last organiser can't step down."""
        role = self.body(MemberChanges)["role"]
        with access.lock_as_organiser(id, self.player.id, player_id) as club:
            member = access.member_of(club, player_id)
            roster.set_role(club, member, role)
            return Response(presenters.members([member], self.member, self.reader)[0])

    @extend_schema(operation_id="remove_member", responses={204: None})
    def delete(self, request: Request, id: str, player_id: str) -> Response:
        """Myself or a profile of mine; anyone else for an organiser, and the link then refuses them."""
        with access.lock_as_member(id, self.player.id, player_id) as me:
            leaving = access.member_of(me.club, player_id).player
            if is_removal := self.player.id not in (leaving.id, leaving.keeper_id):
                access.require_organiser(me)
                notices.tell_place(me.club, leaving, "removed")
            roster.remove(me.club, leaving, keep_out=is_removal)
        return Response(status=204)


class Fellows(ClubView):
    page_size = 200

    @extend_schema(
        operation_id="list_fellow_members", parameters=[FellowsQuery], responses={200: Page[Person]}
    )
    def get(self, request: Request) -> Response:
        """Those in my clubs, or in one of them, whom I can invite by name. Not my own profiles."""
        mine = self.player.memberships.all()
        if club_id := self.query(FellowsQuery).get("club_id"):
            mine = mine.filter(club=club_id)
        fellows = Member.objects.filter(club__in=mine.values("club")).values("player")
        left_out = {self.player.id, *blocked_by(self.player.id)}
        players = Player.objects.filter(id__in=fellows).exclude(id__in=left_out).exclude(keeper=self.player)
        rows = self.paginate_queryset(players.order_by("name", "id"))
        return self.get_paginated_response([Person.of(player) for player in rows])
