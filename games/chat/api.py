from typing import Any, NoReturn, cast

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.base_view import ApiView
from accounts.schemas import Person
from core.api.fields import BodySerializer, IdField, StrictCharField, StrictChoiceField, tidy_line
from core.api.pagination import Page, PageQuery
from core.errors import ApiError
from core.i18n import current_language, words_for
from games.chat import actions, schemas
from games.chat.models import MAX_TEXT, Mute
from games.chat.sayings import PHRASES, REACTIONS, Reaction
from games.tables.api.base import TableView


class LineField(StrictCharField):
    """Text on one line, without stray spaces or the marks that would reorder what follows it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_TEXT, trim_whitespace=False, **options)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(tidy_line(data) if isinstance(data, str) else data)


class MessageText(LineField):
    def fail(self, key: str, **parts: Any) -> NoReturn:
        """People meet a blank message, so it gets a sentence without the field's name."""
        if key == "blank":
            raise ApiError("invalid", _("Write something first."), field="text")
        super().fail(key, **parts)


class NewMessage(BodySerializer):
    reaction = StrictChoiceField(list(REACTIONS), required=False)
    phrase = StrictChoiceField(list(PHRASES), required=False)
    text = MessageText(required=False, help_text="Only at a table with `allow_text`.")


class MessagesQuery(PageQuery):
    sender_id = serializers.CharField(
        required=False,
        max_length=64,
        help_text="Only this player's, even if I have muted or blocked them since: to report one.",
    )


class NewReport(BodySerializer):
    reason = LineField(default="", allow_blank=True)


class NewMute(BodySerializer):
    player_id = IdField()


class Sayings(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="list_sayings", responses={200: Page[schemas.Saying]})
    def get(self, request: Request) -> Response:
        """The reactions and set phrases, which every table allows."""
        language = current_language()
        reactions = [
            schemas.Saying(cast(Reaction, name), None, words_for(text, language))
            for name, text in REACTIONS.items()
        ]
        phrases = [schemas.Saying(None, name, words_for(text, language)) for name, text in PHRASES.items()]
        return Response(Page(reactions + phrases, None))


class Messages(TableView):
    throttle_scopes = {"POST": ["message"]}

    @extend_schema(
        operation_id="list_messages", parameters=[MessagesQuery], responses={200: Page[schemas.Message]}
    )
    def get(self, request: Request, id: str) -> Response:
        """Newest first, 50 a page, without those of players whom I have muted or blocked."""
        table, sender_id = self.load().table, self.query(MessagesQuery).get("sender_id")
        receipts = self.paginate_queryset(actions.receipts_of(self.player.id, table.id, sender_id))
        return self.get_paginated_response(
            [schemas.Message.of(one.message, one.unread, self.reader, current_language()) for one in receipts]
        )

    @extend_schema(operation_id="send_message", request=NewMessage, responses={201: schemas.Message})
    def post(self, request: Request, id: str) -> Response:
        """Takes exactly one of `reaction`, `phrase` and `text`, once the game has started."""
        table, said = self.load().table, self.body(NewMessage)
        if len(said) != 1:
            raise ApiError("invalid", _("Send exactly one of: reaction, phrase, text."))
        message = actions.send(table.id, self.player, **said)
        return Response(schemas.Message.of(message, False, self.reader, current_language()), status=201)


class MessagesRead(TableView):
    @extend_schema(operation_id="mark_messages_read", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Nobody else is told."""
        actions.mark_read(self.player.id, self.load().table.id)
        return Response(status=204)


class MessageReport(TableView):
    throttle_scopes = {"POST": ["report"]}

    @extend_schema(operation_id="report_message", request=NewReport, responses={204: None})
    def post(self, request: Request, id: str, message_id: str) -> Response:
        """Shows a message to the person who runs the site. Its sender is not told."""
        table, reason = self.load().table, self.body(NewReport)["reason"]
        actions.report(self.player, table.id, message_id, reason)
        return Response(status=204)


class Mutes(ApiView):
    page_size = 200
    throttle_scopes = {"POST": ["profile"]}

    @extend_schema(operation_id="list_mutes", parameters=[PageQuery], responses={200: Page[schemas.Muted]})
    def get(self, request: Request) -> Response:
        mine = Mute.objects.filter(listener=self.player).select_related("speaker").order_by("-id")
        rows = self.paginate_queryset(mine)
        return self.get_paginated_response(
            [schemas.Muted(Person.of(self.reader.sees(row.speaker))) for row in rows]
        )

    @extend_schema(operation_id="mute_player", request=NewMute, responses={200: schemas.Muted})
    def post(self, request: Request) -> Response:
        """Hides the messages of someone I have shared a table with, at every table. They are not told."""
        speaker = actions.mute(self.player, self.body(NewMute)["player_id"])
        return Response(schemas.Muted(Person.of(self.reader.sees(speaker))))


class OneMute(ApiView):
    @extend_schema(operation_id="unmute_player", responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        actions.unmute(self.player, player_id)
        return Response(status=204)
