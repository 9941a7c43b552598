"""Making, listing and reading tables, by seat or by watch link."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from core import rate_limits
from core.api.fields import (
    MAX_INTEGER,
    BodySerializer,
    ObjectField,
    QuerySerializer,
    StrictBooleanField,
    StrictChoiceField,
    StrictIntegerField,
)
from core.api.pagination import Page, PageQuery
from games.models import STATUSES
from games.rules.registry import GAMES
from games.tables import presenters, queries, schemas
from games.tables.actions import lobby, watching
from games.tables.api.base import MAX_SEATS, SeatQuery, TableView
from games.tables.clock import DAY
from games.tables.loaded import LoadedTable

TABLES_A_PAGE = 20
ENTRIES_A_PAGE = 500


class NewTable(BodySerializer):
    game = StrictChoiceField(list(GAMES))
    seats = StrictIntegerField(min_value=2, max_value=MAX_SEATS)
    options = ObjectField(default=dict)
    turn_seconds = StrictIntegerField(default=3 * DAY, allow_null=True, min_value=5, max_value=14 * DAY)
    host_plays = StrictBooleanField(default=True)
    auto_start = StrictBooleanField(default=True)
    on_timeout = StrictChoiceField(["stand_in", "resign"], default="stand_in")
    allow_text = StrictBooleanField(default=False)


class TablesQuery(PageQuery):
    status = serializers.ChoiceField(STATUSES, required=False)


class AfterQuery(QuerySerializer):
    after = serializers.IntegerField(default=0, min_value=0, max_value=MAX_INTEGER)


class Tables(TableView):
    @extend_schema(operation_id="list_tables", parameters=[TablesQuery], responses={200: Page[schemas.Table]})
    def get(self, request: Request) -> Response:
        """My tables, 20 a page: those waiting for me first, nearest deadline first."""
        me = self.player.id
        tables = queries.tables_of(me)
        if status := self.query(TablesQuery).get("status"):
            tables = tables.filter(status=status)
        ids, following = self.paged(
            queries.by_urgency(tables, me).values_list("id", flat=True), TABLES_A_PAGE
        )
        mine = [loaded for loaded in queries.load_many(ids) if me in loaded.member_ids]
        return Response(Page([presenters.table(loaded, me) for loaded in mine], following))

    @extend_schema(operation_id="create_table", request=NewTable, responses={201: schemas.Table})
    def post(self, request: Request) -> Response:
        body = self.body(NewTable)
        rate_limits.check_rate("table", self.player.id)
        return self.show(lobby.open_lobby(self.player, **body), status=201)


class Reader(TableView):
    def copy(self) -> tuple[LoadedTable, schemas.Table]:
        if "code" in self.kwargs:
            loaded = queries.load_by_watch_code(self.kwargs["code"])
            return loaded, presenters.table(loaded, None)
        loaded = self.load()
        return loaded, presenters.table(loaded, self.player.id, self.query(SeatQuery).get("seat"))


class OneTable(Reader):
    @extend_schema(operation_id="get_table", parameters=[SeatQuery], responses={200: schemas.Table})
    def get(self, request: Request, **path: str) -> Response:
        return Response(self.copy()[1])


class Log(Reader):
    @extend_schema(
        operation_id="get_log", parameters=[AfterQuery, SeatQuery], responses={200: Page[schemas.Entry]}
    )
    def get(self, request: Request, **path: str) -> Response:
        """Oldest first, 500 a page. A change that is no part of the game adds to `seq` and has no entry."""
        loaded, shown = self.copy()
        rows = list(
            queries.log_of(loaded.table).filter(seq__gt=self.query(AfterQuery)["after"])[: ENTRIES_A_PAGE + 1]
        )
        entries = [presenters.entry(loaded, row, shown.you) for row in rows[:ENTRIES_A_PAGE]]
        return Response(
            Page(entries, self.next_url("after", entries[-1].seq) if rows[ENTRIES_A_PAGE:] else None)
        )


class Replay(Reader):
    @extend_schema(operation_id="get_replay", parameters=[SeatQuery], responses={200: schemas.Replay})
    def get(self, request: Request, **path: str) -> Response:
        """The start, each move and each resignation, with the position after it."""
        loaded, shown = self.copy()
        return Response(presenters.replay(loaded, shown, queries.log_of(loaded.table)))


def by_watch_link(reader: type[Reader], operation_id: str) -> Any:
    """The same route, with the onlooker's view, for whoever has the link."""
    public: Any = type(f"Watched{reader.__name__}", (reader,), {"public": True})
    return extend_schema_view(get=extend_schema(operation_id=operation_id))(public).as_view()


class WatchLink(TableView):
    @extend_schema(operation_id="open_watch_link", request=None, responses={200: schemas.Table})
    def post(self, request: Request, id: str) -> Response:
        """Gives the table a `watch_code`, if it has none."""
        with self.lock() as locked:
            watching.open_link(locked)
        return self.show(locked)

    @extend_schema(operation_id="revoke_watch_link", responses={200: schemas.Table})
    def delete(self, request: Request, id: str) -> Response:
        with self.lock() as locked:
            watching.revoke_link(locked)
        return self.show(locked)
