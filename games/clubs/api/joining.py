"""Getting into a club: its link, and an organiser's say in who comes."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.profiles import acting_as
from accounts.schemas import Person
from core.api.pagination import Page, PageQuery
from core.names import tidy_code
from games.clubs import access, admission, presenters, schemas
from games.clubs.announcing import announce
from games.clubs.api.base import AsProfile, ClubView
from games.clubs.models import Club, JoinRequest, Removal
from games.tables.actions.locking import lock_caller
from games.tables.api.invitations import no_such_invitation


class ByClubCode(ClubView):
    def invited_club(self) -> Club:
        self.guesser.check("wrong_invite")
        if not (club := Club.objects.filter(invite_code=tidy_code(self.kwargs["code"])).first()):
            self.guesser.count_miss("wrong_invite")
            raise no_such_invitation()
        return club


class ClubInvite(ByClubCode):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="get_club_invite", responses={200: schemas.ClubInvite})
    def get(self, request: Request, code: str) -> Response:
        """It names no member. Codes ignore letter case, spaces and dashes."""
        club = self.invited_club()
        if club.removals.filter(player=self.reader.id).exists():
            raise admission.was_removed()
        return Response(presenters.invite(club, self.reader))


class AcceptClubInvite(ByClubCode):
    throttle_scopes = {"POST": ["club_change"]}

    @extend_schema(
        operation_id="accept_club_invite",
        request=AsProfile,
        responses={200: schemas.Club, 202: schemas.ClubInvite},
    )
    def post(self, request: Request, code: str) -> Response:
        """202 if an organiser must approve first. With `profile_id`, a member adds a profile of theirs."""
        profile_id, invited = self.body(AsProfile).get("profile_id"), self.invited_club()
        with lock_caller(self.player.id, profile_id or ""), access.lock_club(invited.id) as club:
            if club.invite_code != invited.invite_code:
                raise no_such_invitation()
            if not admission.accept(club, self.player, acting_as(self.player, profile_id)):
                return Response(presenters.invite(club, self.reader), status=202)
            return self.show_club(access.membership(club.id, self.player.id))


class PublicClubs(ClubView):
    @extend_schema(
        operation_id="list_public_clubs", parameters=[PageQuery], responses={200: Page[schemas.ClubInvite]}
    )
    def get(self, request: Request) -> Response:
        """The club that the site's host has opened to every player, if there is one."""
        clubs = Club.objects.filter(is_public=True).exclude(removals__player=self.player)
        return self.get_paginated_response(
            [presenters.invite(club, self.reader) for club in self.paginate_queryset(clubs)]
        )


class Outsiders(ClubView):
    page_size = 200

    def list_of(self, model: type[JoinRequest | Removal]) -> Response:
        access.require_organiser(self.member)
        rows = model.objects.filter(club=self.member.club).select_related("player")
        return self.get_paginated_response(
            [
                schemas.ClubOutsider(Person.of(self.reader.sees(row.player)), row.created_at)
                for row in self.paginate_queryset(rows.order_by("created_at", "id"))
            ]
        )


class Requests(Outsiders):
    @extend_schema(
        operation_id="list_club_requests", parameters=[PageQuery], responses={200: Page[schemas.ClubOutsider]}
    )
    def get(self, request: Request, id: str) -> Response:
        """For an organiser: who waits to be let in."""
        return self.list_of(JoinRequest)


class OneRequest(ClubView):
    throttle_scopes = {"DELETE": ["club_change"]}

    @extend_schema(operation_id="decline_club_request", responses={204: None})
    def delete(self, request: Request, id: str, player_id: str) -> Response:
        """An organiser declines a request, or its author takes it back."""
        if player_id == self.player.id and JoinRequest.objects.filter(club=id, player=player_id).exists():
            with lock_caller(player_id), access.lock_club(id) as club:
                admission.withdraw(club, player_id)
        else:
            with access.lock_as_organiser(id, self.player.id, player_id) as club:
                admission.decline(club, player_id)
        return Response(status=204)


class Approve(ClubView):
    throttle_scopes = {"POST": ["club_change"]}

    @extend_schema(operation_id="approve_club_request", request=None, responses={200: schemas.ClubMember})
    def post(self, request: Request, id: str, player_id: str) -> Response:
        with access.lock_as_organiser(id, self.player.id, player_id) as club:
            member = admission.approve(club, player_id)
            return Response(presenters.members([member], self.member, self.reader)[0])


class Removals(Outsiders):
    @extend_schema(
        operation_id="list_club_removals", parameters=[PageQuery], responses={200: Page[schemas.ClubOutsider]}
    )
    def get(self, request: Request, id: str) -> Response:
        """For an organiser: the removed members, whom the link no longer admits."""
        return self.list_of(Removal)


class OneRemoval(ClubView):
    throttle_scopes = {"DELETE": ["club_change"]}

    @extend_schema(operation_id="lift_club_removal", responses={204: None})
    def delete(self, request: Request, id: str, player_id: str) -> Response:
        """For an organiser: lets the link admit this player again."""
        with access.lock_as_organiser(id, self.player.id) as club:
            club.removals.filter(player=player_id).delete()
            announce(club.id)
        return Response(status=204)
