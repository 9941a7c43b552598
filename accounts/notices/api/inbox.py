from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField

from accounts.api.kit import Endpoint, Id, Input, Page
from accounts.notices import reading


class ReadNotices(Input):
    ids = ListField(child=Id(), max_length=reading.INBOX_SIZE)


class Inbox(Endpoint):
    @extend_schema(operation_id="list_notices", responses={200: Page[reading.Notice]})
    def get(self, request: Request) -> Response:
        """My notices of the last 30 days that are still true, newest first, 50 at most."""
        return Response(Page(reading.inbox(self.player), None))


class Read(Endpoint):
    @extend_schema(operation_id="read_notices", request=ReadNotices, responses={204: None})
    def post(self, request: Request) -> Response:
        """Marks notices as read, so that no other way sends them. Unknown ids are ignored."""
        reading.mark_read(self.player, set(self.body(ReadNotices)["ids"]))
        return Response(status=204)
