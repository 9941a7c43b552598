"""Trying a finished game again, by its id or by its watch link."""

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.fields import MAX_INTEGER, BodySerializer, StrictIntegerField
from games.analysis import retrying
from games.tables import schemas
from games.tables.api.base import OptionalSeatField, TableView


class RetryFrom(BodySerializer):
    seq = StrictIntegerField(
        required=False,
        min_value=0,
        max_value=MAX_INTEGER,
        help_text="The position is the one after this entry of the log. Left out to start a retry over.",
    )
    seat = OptionalSeatField(help_text="The seat to play. By default my own, or else one that is asked.")


class RetryTable(TableView):
    open_to_onlookers = True
    throttle_scopes = {"POST": ["retry"]}

    @extend_schema(operation_id="retry_game", request=RetryFrom, responses={200: schemas.Table})
    def post(self, request: Request, **path: str) -> Response:
        """My practice table against bots, from a position of this game, with all that was hidden drawn again.

        It takes the place of my last one. Until I move there, asking again gives the same table.
        """
        body = self.body(RetryFrom)
        return self.show(retrying.begin(self.load(), self.player, body.get("seq"), body.get("seat")))


@extend_schema_view(post=extend_schema(operation_id="retry_watched_game"))
class RetryWatchedTable(RetryTable):
    """Unlike the link's other routes, it takes a player, who is to sit at the new table."""
