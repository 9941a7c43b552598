"""Getting to a table: by link, by a friend's invitation, or by a rematch."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Id, Input, Page, PageQuery
from accounts.models import blocked_with
from accounts.names import tidy_code
from accounts.refusals import Refusal
from games import presenters, reading, shapes
from games.actions import invitations, lobby
from games.actions.change import changing
from games.api.door import TableDoor
from games.models import Invitation


class NewInvitation(Input):
    player_id = Id()


def no_such_invitation() -> Refusal:
    return Refusal(
        "not_found",
        en="This invitation doesn’t exist, or was replaced. Ask for a new link.",
        fr="Cette invitation n’existe pas, ou a été remplacée. Demande un nouveau lien.",
    )


class ByCode(TableDoor):
    def table_id(self) -> str:
        limits.check("wrong_invite", self.address)
        if not (table_id := lobby.invited_table(self.kwargs["code"])):
            limits.spend("wrong_invite", self.address)
            raise no_such_invitation()
        return table_id


class Invite(ByCode):
    public = True

    @extend_schema(operation_id="get_invite", responses={200: shapes.Invite})
    def get(self, request: Request, code: str) -> Response:
        """What a link invites to. Codes ignore letter case, spaces and dashes."""
        (sitting,) = reading.sittings([self.table_id()])
        return Response(presenters.invite(sitting, self.visitor.id if self.visitor else None))


class Accept(ByCode):
    @extend_schema(operation_id="accept_invite", request=None, responses={200: shapes.Table})
    def post(self, request: Request, code: str) -> Response:
        limits.spend("table_change", self.player.id)
        with changing(self.table_id()) as change:
            if change.table.invite_code != tidy_code(code):
                raise no_such_invitation()
            lobby.join(change, self.player)
        return self.show(change)


class TableInvitations(TableDoor):
    @extend_schema(operation_id="invite_friend", request=NewInvitation, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        friend_id = self.body(NewInvitation)["player_id"]
        limits.spend("invitation", self.player.id)
        with self.changing() as change:
            invitations.invite(change, self.player, friend_id)
        return self.show(change)


class MyInvitations(TableDoor):
    @extend_schema(
        operation_id="list_invitations", parameters=[PageQuery], responses={200: Page[shapes.Invitation]}
    )
    def get(self, request: Request) -> Response:
        """Newest first. To accept one, use its `invite_code`."""
        blocked = blocked_with(self.player.id)
        mine = Invitation.objects.filter(player=self.player).exclude(by__in=blocked)
        rows, following = self.paged(mine.select_related("by").order_by("-created_at", "id"))
        sittings = {sitting.table.id: sitting for sitting in reading.sittings([row.table_id for row in rows])}
        open_to_me = [row for row in rows if not blocked & sittings[row.table_id].member_ids]
        return Response(
            Page([presenters.invitation(sittings[row.table_id], row) for row in open_to_me], following)
        )


class Decline(TableDoor):
    @extend_schema(operation_id="decline_invitation", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        if not (invitation := Invitation.objects.filter(id=id, player=self.player).first()):
            raise no_such_invitation()
        with changing(invitation.table_id) as change:
            invitations.decline(change, self.player.id)
        return Response(status=204)


class Rematch(TableDoor):
    @extend_schema(operation_id="rematch", request=None, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        """The one follow-up of a finished table, with the caller seated and the others invited."""
        limits.spend("table", self.player.id)
        with self.changing() as change:
            follow_up = invitations.rematch(change, self.player)
        return self.show(follow_up)
