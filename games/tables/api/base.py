"""What the routes of a table share."""

from contextlib import AbstractContextManager
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.response import Response

from accounts.base_view import ApiView
from core.api.fields import BodySerializer, QuerySerializer, StrictIntegerField
from games.rules.registry import GAMES
from games.tables import presenters, queries
from games.tables.actions.locking import LockedTable, lock_table
from games.tables.appearance import seen_by
from games.tables.loaded import LoadedTable

MAX_SEATS = max(game.max_seats for game in GAMES.values())


class SeatQuery(QuerySerializer):
    seat = serializers.IntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)


class OptionalSeatField(StrictIntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, allow_null=True, min_value=0, max_value=MAX_SEATS - 1, **options)


class OfSeat(BodySerializer):
    seat = OptionalSeatField(help_text="For a caller who holds several.")


class TableView(ApiView):
    open_to_onlookers = False

    def load(self) -> LoadedTable:
        """The table that the address names: by its id for a player, or by its watch code for anyone.

        Its people are named as the caller knows them.
        """
        if "code" in self.kwargs:
            return seen_by(queries.load_by_watch_code(self.kwargs["code"]), self.reader)
        load = queries.load_for_reader if self.open_to_onlookers else queries.load_for_player
        return seen_by(load(self.kwargs["id"], self.player.id), self.reader)

    def lock(self) -> AbstractContextManager[LockedTable]:
        return lock_table(self.kwargs["id"], self.player.id)

    def show(self, loaded: LoadedTable, seat: int | None = None, status: int = 200) -> Response:
        return Response(presenters.table(loaded, self.player.id, seat), status=status)


def by_watch_link(view: type[TableView], **operation_ids: str) -> Any:
    """The same route for whoever has the table's watch link. Each method needs its own name in the schema."""
    public: Any = type(f"Watched{view.__name__}", (view,), {"permission_classes": [AllowAny]})
    renamed = {method: extend_schema(operation_id=name) for method, name in operation_ids.items()}
    return extend_schema_view(**renamed)(public).as_view()
