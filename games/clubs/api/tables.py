"""A club's games and open tables."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.schemas import Person
from core.api.fields import StrictBooleanField
from core.api.pagination import Page, PageQuery
from core.errors import ApiError
from games.clubs import access, offers, presenters, schemas, table_lists
from games.clubs.api.base import ClubView
from games.models import Table, TableKind
from games.tables import presenters as table_presenters
from games.tables import queries
from games.tables import schemas as table_schemas
from games.tables.actions import joining, new_table
from games.tables.actions.locking import LockedTable, lock_caller, lock_table
from games.tables.api.tables import NewTable, count_invitations


class NewClubTable(NewTable):
    open = StrictBooleanField(default=False, help_text="Offers its free seats to every member.")


class ClubTableView(ClubView):
    page_size = 10

    def show(self, locked: LockedTable, status: int = 200) -> Response:
        return Response(table_presenters.table(locked, self.player.id), status=status)

    def list_of(self, tables: QuerySet[Table]) -> Response:
        rows = self.paginate_queryset(tables.select_related("host").order_by("-created_at", "id"))
        hosts = {row.id: Person.of(self.reader.sees(row.host)) if row.host else None for row in rows}
        return self.get_paginated_response(
            [
                presenters.table(one, hosts[one.table.id], self.reader)
                for one in queries.load_many(list(hosts))
            ]
        )


class ClubTables(ClubTableView):
    throttle_scopes = {"POST": ["table"]}

    @extend_schema(
        operation_id="list_club_tables", parameters=[PageQuery], responses={200: Page[schemas.ClubTable]}
    )
    def get(self, request: Request, id: str) -> Response:
        """The club's running games, newest first. Daily deals and tournaments have their own lists."""
        return self.list_of(table_lists.running(self.member.club_id))

    @extend_schema(
        operation_id="create_club_table", request=NewClubTable, responses={201: table_schemas.Table}
    )
    def post(self, request: Request, id: str) -> Response:
        """Like `POST tables/`. Only members may sit there, and all of them may look on."""
        body = self.body(NewClubTable)
        is_open, company = body.pop("open"), body.get("company", [])
        count_invitations(self.player.id, company)
        named = [one[kind] for one in company for kind in ("friend", "profile") if kind in one]
        with access.lock_as_member(id, self.player.id, *named) as me:
            locked = new_table.open_lobby(self.player, kind=TableKind.CLUB, club_id=id, **body)
            if is_open and locked.open_seats:
                offers.offer(me.club, locked, self.player)
        return self.show(locked, status=201)


class OpenTables(ClubTableView):
    @extend_schema(
        operation_id="list_open_tables", parameters=[PageQuery], responses={200: Page[schemas.ClubTable]}
    )
    def get(self, request: Request, id: str) -> Response:
        """The lobbies that offer a free seat to the club, newest first."""
        return self.list_of(table_lists.open_to(self.player.id, self.member.club_id))


class OneOpenTable(ClubTableView):
    throttle_scopes = {"PUT": ["table_change"], "DELETE": ["table_change"]}

    @extend_schema(operation_id="offer_table", request=None, responses={200: table_schemas.Table})
    def put(self, request: Request, id: str, table_id: str) -> Response:
        """Its host offers a lobby's free seats. A casual one becomes the club's, if all at it are members."""
        with access.lock_as_member(id, self.player.id) as me, lock_table(table_id, self.player.id) as locked:
            offers.offer(me.club, locked, self.player)
        return self.show(locked)

    @extend_schema(operation_id="withdraw_table_offer", responses={200: table_schemas.Table})
    def delete(self, request: Request, id: str, table_id: str) -> Response:
        club = self.member.club
        with lock_table(table_id, self.player.id) as locked:
            offers.withdraw(club, locked, self.player)
        return self.show(locked)


class JoinOpenTable(ClubTableView):
    throttle_scopes = {"POST": ["table_change"]}

    @extend_schema(operation_id="join_open_table", request=None, responses={200: table_schemas.Table})
    def post(self, request: Request, id: str, table_id: str) -> Response:
        """Twice is harmless. A table that is full, withdrawn or closed to me by a block answers alike."""
        gone = ApiError("not_found", _("This table is no longer open."))
        if not Table.objects.filter(id=table_id, club_id=self.member.club_id, kind=TableKind.CLUB).exists():
            raise gone
        with lock_caller(self.player.id), lock_table(table_id) as locked:
            is_open = table_lists.open_to(self.player.id, id).filter(id=table_id).exists()
            if not (is_open or locked.has_member(self.player.id)):
                raise gone
            joining.join(locked, self.player)
        return self.show(locked)
