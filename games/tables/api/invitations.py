"""Getting to a table: by link, by a friend's invitation, or by a rematch."""

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import blocked_with
from accounts.profiles import acting_as
from core.api.fields import BodySerializer, IdField, StrictBooleanField
from core.api.pagination import Page, PageQuery
from core.errors import ApiError
from core.names import tidy_code
from games.models import Status
from games.tables import invite_presenters, presenters, queries, schemas
from games.tables.actions import invitations, joining, rematches
from games.tables.actions.locking import lock_caller, lock_table
from games.tables.api.base import TableView


class NewInvitation(BodySerializer):
    player_id = IdField()


class Acceptance(BodySerializer):
    profile_id = IdField(required=False, help_text="This profile of mine sits down, and I don’t.")
    on_inviters_device = StrictBooleanField(
        default=False, help_text="The profile plays on the device of whoever invited it by name."
    )


class NewRematch(BodySerializer):
    waits = StrictBooleanField(
        default=False, help_text="A new follow-up waits for its host, who may first change the head starts."
    )


def no_such_invitation() -> ApiError:
    return ApiError("not_found", _("This invitation doesn’t exist, or was replaced. Ask for a new link."))


class ByCode(TableView):
    def table_id(self) -> str:
        self.guesser.check("wrong_invite")
        if not (table_id := joining.invited_table(self.kwargs["code"])):
            self.guesser.count_miss("wrong_invite")
            raise no_such_invitation()
        return table_id


class Invite(ByCode):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="get_invite", responses={200: schemas.Invite})
    def get(self, request: Request, code: str) -> Response:
        """What a link invites to. Codes ignore letter case, spaces and dashes.

        To those who are not at the table, it names nobody once the game starts, and is gone once it ends.
        """
        for loaded in queries.load_many([self.table_id()]):
            if loaded.table.status in (Status.LOBBY, Status.PLAYING) or loaded.has_member(self.reader.id):
                return Response(invite_presenters.invite(loaded, self.reader.id))
        raise no_such_invitation()


class Accept(ByCode):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="accept_invite", request=Acceptance, responses={200: schemas.Table})
    def post(self, request: Request, code: str) -> Response:
        body = self.body(Acceptance)
        profile_id = body.get("profile_id")
        with lock_caller(self.player.id, profile_id or ""), lock_table(self.table_id()) as locked:
            if locked.table.invite_code != tidy_code(code):
                raise no_such_invitation()
            if (person := acting_as(self.player, profile_id)).keeper_id:
                joining.join_as_profile(locked, person, on_inviters_device=body["on_inviters_device"])
            else:
                joining.join(locked, self.player)
        return Response(presenters.for_reader(locked, self.player.id))


class TableInvitations(TableView):
    throttle_scopes = {"POST": ["invitation", "table_change"]}

    @extend_schema(operation_id="invite_friend", request=NewInvitation, responses={200: schemas.Table})
    def post(self, request: Request, id: str) -> Response:
        friend_id = self.body(NewInvitation)["player_id"]
        with lock_caller(self.player.id, friend_id), self.lock() as locked:
            invitations.invite(locked, self.player, friend_id)
        return self.show(locked)


class MyInvitations(TableView):
    @extend_schema(
        operation_id="list_invitations", parameters=[PageQuery], responses={200: Page[schemas.Invitation]}
    )
    def get(self, request: Request) -> Response:
        """Mine and my profiles', newest first. To accept one, use its `invite_code`."""
        blocked = blocked_with(self.player.id)
        mine = invitations.addressed_to(self.player).exclude(by__in=blocked)
        rows = self.paginate_queryset(mine.select_related("by", "player").order_by("-created_at", "id"))
        tables = {loaded.table.id: loaded for loaded in queries.load_many([row.table_id for row in rows])}
        open_to_me = [row for row in rows if not blocked & tables[row.table_id].people_ids]
        return self.get_paginated_response(
            [invite_presenters.invitation(tables[row.table_id], row) for row in open_to_me]
        )


class Decline(TableView):
    @extend_schema(operation_id="decline_invitation", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        if not (invitation := invitations.addressed_to(self.player).filter(id=id).first()):
            raise no_such_invitation()
        with lock_table(invitation.table_id) as locked:
            invitations.decline(locked, invitation.player_id)
        return Response(status=204)


class Rematch(TableView):
    throttle_scopes = {"POST": ["table", "table_change"]}

    @extend_schema(operation_id="rematch", request=NewRematch, responses={200: schemas.Table})
    def post(self, request: Request, id: str) -> Response:
        """The follow-up of a finished table, with the caller seated and the others invited.

        A host who had no seat hosts again. Whoever can't join it any more gets a follow-up of their own.
        """
        body = self.body(NewRematch)
        with lock_caller(self.player.id), self.lock() as locked:
            follow_up = rematches.rematch(locked, self.player, **body)
        return self.show(follow_up)
