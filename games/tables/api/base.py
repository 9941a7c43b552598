"""What the routes of a table share."""

from contextlib import AbstractContextManager

from rest_framework import serializers
from rest_framework.response import Response

from accounts.base_view import ApiView
from core import rate_limits
from core.api.fields import BodySerializer, QuerySerializer, StrictIntegerField
from games.rules.registry import GAMES
from games.tables import presenters, queries
from games.tables.actions.locking import LockedTable, lock_table
from games.tables.loaded import LoadedTable

MAX_SEATS = max(game.max_seats for game in GAMES.values())


class SeatQuery(QuerySerializer):
    seat = serializers.IntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)


class OfSeat(BodySerializer):
    seat = StrictIntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_SEATS - 1,
        help_text="For a caller who holds several.",
    )


class TableView(ApiView):
    def load(self) -> LoadedTable:
        return queries.load_for_player(self.kwargs["id"], self.player.id)

    def lock(self) -> AbstractContextManager[LockedTable]:
        rate_limits.check_rate("table_change", self.player.id)
        return lock_table(self.kwargs["id"], self.player.id)

    def show(self, loaded: LoadedTable, seat: int | None = None, status: int = 200) -> Response:
        return Response(presenters.table(loaded, self.player.id, seat), status=status)
