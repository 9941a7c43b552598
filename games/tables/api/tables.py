"""Making, listing and reading tables, by seat or by watch link."""

from typing import Any, get_args

from django.db.models import Q
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from core.api.fields import (
    MAX_INTEGER,
    BodySerializer,
    IdField,
    NameField,
    ObjectField,
    QuerySerializer,
    StrictBooleanField,
    StrictChoiceField,
    StrictIntegerField,
)
from core.api.pagination import OffsetPagination, Page, PageQuery
from core.rate_limits import check_rate
from games.bots import Level
from games.models import OnTimeout, Status, TableKind
from games.rules.registry import GAMES
from games.tables import presenters, queries, schemas
from games.tables.actions import new_table, watching
from games.tables.api.base import MAX_SEATS, SeatQuery, TableView
from games.tables.clock import DAY
from games.tables.loaded import LoadedTable


class Occupant(BodySerializer):
    """Exactly one of: a bot's level, a name or a profile on the caller's device, or a friend to invite."""

    bot = StrictChoiceField(get_args(Level), required=False)
    local = NameField(required=False)
    profile = IdField(required=False)
    friend = IdField(required=False)

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Give exactly one of: bot, local, profile, friend."))
        return attrs


class NewTable(BodySerializer):
    game = StrictChoiceField(list(GAMES))
    seats = StrictIntegerField(min_value=2, max_value=MAX_SEATS)
    options = ObjectField(default=dict)
    turn_seconds = StrictIntegerField(default=3 * DAY, allow_null=True, min_value=5, max_value=14 * DAY)
    host_plays = StrictBooleanField(default=True)
    auto_start = StrictBooleanField(default=True)
    on_timeout = StrictChoiceField(OnTimeout.values, default=OnTimeout.STAND_IN.value)
    allow_text = StrictBooleanField(default=False)
    company = serializers.ListField(child=Occupant(), required=False, max_length=MAX_SEATS)
    head_starts = serializers.ListField(
        child=StrictIntegerField(min_value=0, max_value=MAX_INTEGER),
        required=False,
        max_length=MAX_SEATS,
        help_text="For the host if they play, then each of the company, then the free seats. 0 is none.",
    )


def count_invitations(host_id: str, company: list[dict[str, str]]) -> None:
    """Against the same limit as those that are sent from a lobby."""
    for occupant in company:
        if "friend" in occupant:
            check_rate("invitation", host_id)


class TablesQuery(PageQuery):
    status = serializers.ChoiceField(Status.values, required=False)
    kind = serializers.ChoiceField(
        TableKind.values,
        required=False,
        help_text="Past daily games and past retries are listed only if asked for.",
    )


class AfterQuery(QuerySerializer):
    after = serializers.IntegerField(default=0, min_value=0, max_value=MAX_INTEGER)


class LogPagination(OffsetPagination):
    """By `seq`, so that a client can ask for what follows the last entry that it has."""

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        rows = list(queryset.filter(seq__gt=AfterQuery.read(request)["after"])[: view.page_size + 1])
        if len(rows) > view.page_size:
            self.next = replace_query_param(request.build_absolute_uri(), "after", rows[-2].seq)
        return rows[: view.page_size]


class Tables(TableView):
    page_size = 20
    throttle_scopes = {"POST": ["table"]}

    @extend_schema(operation_id="list_tables", parameters=[TablesQuery], responses={200: Page[schemas.Table]})
    def get(self, request: Request) -> Response:
        """My tables, 20 a page: those waiting for me first, nearest deadline first."""
        me = self.player.id
        tables = queries.tables_of(me)
        if status := self.query(TablesQuery).get("status"):
            tables = tables.filter(status=status)
        if kind := self.query(TablesQuery).get("kind"):
            tables = tables.filter(kind=kind)
        else:
            tables = tables.exclude(kind=TableKind.DAILY, status__in=[Status.FINISHED, Status.CANCELLED])
            current = Q(id__in=queries.retries_of(me).values("id")[:1], status=Status.PLAYING)
            tables = tables.filter(~Q(kind=TableKind.RETRY) | current)
        ids = self.paginate_queryset(queries.by_urgency(tables, me).values_list("id", flat=True))
        mine = [loaded for loaded in queries.load_many(ids) if loaded.has_member(me)]
        return self.get_paginated_response([presenters.table(loaded, me) for loaded in mine])

    @extend_schema(operation_id="create_table", request=NewTable, responses={201: schemas.Table})
    def post(self, request: Request) -> Response:
        body = self.body(NewTable)
        count_invitations(self.player.id, body.get("company", []))
        return self.show(new_table.open_lobby(self.player, **body), status=201)


class ReadTableView(TableView):
    open_to_onlookers = True

    def present(self) -> tuple[LoadedTable, schemas.Table]:
        loaded = self.load()
        if "code" in self.kwargs:
            return loaded, presenters.table(loaded, None)
        return loaded, presenters.for_reader(loaded, self.player.id, self.query(SeatQuery).get("seat"))


class OneTable(ReadTableView):
    @extend_schema(operation_id="get_table", parameters=[SeatQuery], responses={200: schemas.Table})
    def get(self, request: Request, **path: str) -> Response:
        return Response(self.present()[1])


class Log(ReadTableView):
    pagination_class = LogPagination
    page_size = 500

    @extend_schema(
        operation_id="get_log", parameters=[AfterQuery, SeatQuery], responses={200: Page[schemas.Entry]}
    )
    def get(self, request: Request, **path: str) -> Response:
        """Oldest first, 500 a page. A change that is no part of the game adds to `seq` and has no entry."""
        loaded, shown = self.present()
        rows = self.paginate_queryset(queries.log_of(loaded.table))
        return self.get_paginated_response([presenters.entry(loaded, row, shown.you) for row in rows])


class Replay(ReadTableView):
    throttle_scopes = {"GET": ["whole_log"]}

    @extend_schema(operation_id="get_replay", parameters=[SeatQuery], responses={200: schemas.Replay})
    def get(self, request: Request, **path: str) -> Response:
        """The start, each move and each resignation, with the position after it."""
        loaded, shown = self.present()
        return Response(presenters.replay(loaded, shown, queries.game_log_of(loaded.table)))


class WatchLink(TableView):
    throttle_scopes = {"POST": ["table_change"], "DELETE": ["table_change"]}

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
