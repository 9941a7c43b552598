from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField

from accounts.base_view import ApiView
from accounts.notices import inbox
from core.api.fields import BodySerializer, IdField
from core.api.pagination import Page


class ReadNotices(BodySerializer):
    ids = ListField(child=IdField(), max_length=inbox.INBOX_SIZE)


class Inbox(ApiView):
    @extend_schema(operation_id="list_notices", responses={200: Page[inbox.Notice]})
    def get(self, request: Request) -> Response:
        """My notices of the last 30 days that are still true, newest first, 50 at most."""
        return Response(Page(inbox.inbox(self.player), None))


class Read(ApiView):
    @extend_schema(operation_id="read_notices", request=ReadNotices, responses={204: None})
    def post(self, request: Request) -> Response:
        """Marks notices as read, so that no other way sends them. Unknown ids are ignored."""
        inbox.mark_read(self.player, set(self.body(ReadNotices)["ids"]))
        return Response(status=204)
