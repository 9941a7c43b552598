"""Making, listing and reading tables, by seat or by watch link."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.kit import Choice, Flag, Input, Object, Page, PageQuery, Query, Whole
from games import presenters, reading, shapes
from games.actions import lobby, watching
from games.api.door import MAX_COUNT, MAX_SEATS, SeatQuery, TableDoor
from games.models import STATUSES
from games.rules.registry import GAMES
from games.sitting import Sitting
from games.timing import DAY

TABLES_A_PAGE = 20
ENTRIES_A_PAGE = 500


class NewTable(Input):
    game = Choice(list(GAMES))
    seats = Whole(min_value=2, max_value=MAX_SEATS)
    options = Object(default=dict)
    turn_seconds = Whole(default=3 * DAY, allow_null=True, min_value=5, max_value=14 * DAY)
    host_plays = Flag(default=True)
    auto_start = Flag(default=True)
    on_timeout = Choice(["stand_in", "resign"], default="stand_in")
    allow_text = Flag(default=False)


class TablesQuery(PageQuery):
    status = serializers.ChoiceField(STATUSES, required=False)


class AfterQuery(Query):
    after = serializers.IntegerField(default=0, min_value=0, max_value=MAX_COUNT)


class Tables(TableDoor):
    @extend_schema(operation_id="list_tables", parameters=[TablesQuery], responses={200: Page[shapes.Table]})
    def get(self, request: Request) -> Response:
        """My tables, 20 a page: those waiting for me first, nearest deadline first."""
        me = self.player.id
        tables = reading.tables_of(me)
        if status := self.query(TablesQuery).get("status"):
            tables = tables.filter(status=status)
        ids, following = self.paged(
            reading.by_urgency(tables, me).values_list("id", flat=True), TABLES_A_PAGE
        )
        mine = [sitting for sitting in reading.sittings(ids) if me in sitting.member_ids]
        return Response(Page([presenters.table(sitting, me) for sitting in mine], following))

    @extend_schema(operation_id="create_table", request=NewTable, responses={201: shapes.Table})
    def post(self, request: Request) -> Response:
        body = self.body(NewTable)
        limits.spend("table", self.player.id)
        return self.show(lobby.create(self.player, **body), status=201)


class Reader(TableDoor):
    def copy(self) -> tuple[Sitting, shapes.Table]:
        if "code" in self.kwargs:
            sitting = reading.watched_sitting(self.kwargs["code"])
            return sitting, presenters.table(sitting, None)
        sitting = self.sitting()
        return sitting, presenters.table(sitting, self.player.id, self.query(SeatQuery).get("seat"))


class OneTable(Reader):
    @extend_schema(operation_id="get_table", parameters=[SeatQuery], responses={200: shapes.Table})
    def get(self, request: Request, **path: str) -> Response:
        return Response(self.copy()[1])


class Log(Reader):
    @extend_schema(
        operation_id="get_log", parameters=[AfterQuery, SeatQuery], responses={200: Page[shapes.Entry]}
    )
    def get(self, request: Request, **path: str) -> Response:
        """Oldest first, 500 a page. A change that is no part of the game adds to `seq` and has no entry."""
        sitting, shown = self.copy()
        rows = list(
            reading.log_of(sitting.table).filter(seq__gt=self.query(AfterQuery)["after"])[
                : ENTRIES_A_PAGE + 1
            ]
        )
        entries = [presenters.entry(sitting, row, shown.you) for row in rows[:ENTRIES_A_PAGE]]
        return Response(
            Page(entries, self.next_url("after", entries[-1].seq) if rows[ENTRIES_A_PAGE:] else None)
        )


class Replay(Reader):
    @extend_schema(operation_id="get_replay", parameters=[SeatQuery], responses={200: shapes.Replay})
    def get(self, request: Request, **path: str) -> Response:
        """The start, each move and each resignation, with the position after it."""
        sitting, shown = self.copy()
        return Response(presenters.replay(sitting, shown, reading.log_of(sitting.table)))


def by_watch_link(reader: type[Reader], operation_id: str) -> Any:
    """The same route, with the onlooker's view, for whoever has the link."""
    public: Any = type(f"Watched{reader.__name__}", (reader,), {"public": True})
    return extend_schema_view(get=extend_schema(operation_id=operation_id))(public).as_view()


class WatchLink(TableDoor):
    @extend_schema(operation_id="open_watch_link", request=None, responses={200: shapes.Table})
    def post(self, request: Request, id: str) -> Response:
        """Gives the table a `watch_code`, if it has none."""
        with self.changing() as change:
            watching.open_link(change)
        return self.show(change)

    @extend_schema(operation_id="revoke_watch_link", responses={200: shapes.Table})
    def delete(self, request: Request, id: str) -> Response:
        with self.changing() as change:
            watching.revoke_link(change)
        return self.show(change)
