from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits
from accounts.api.guests import Person
from accounts.api.kit import Choice, Endpoint, Id, Input, Page, PageQuery, Text
from accounts.names import tidy_name
from accounts.refusals import Refusal
from games.api.door import TableDoor
from games.talk import actions, shapes
from games.talk.models import MAX_TEXT, Mute
from games.talk.sayings import PHRASES, REACTIONS, Reaction


class Line(Text):
    """Text on one line, without stray spaces or the marks that would reorder what follows it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_TEXT, **options)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(tidy_name(data) if isinstance(data, str) else data)


class NewMessage(Input):
    reaction = Choice(list(REACTIONS), required=False)
    phrase = Choice(list(PHRASES), required=False)
    text = Line(required=False, help_text="Only at a table with `allow_text`.")


class NewReport(Input):
    reason = Line(default="", allow_blank=True)


class NewMute(Input):
    player_id = Id()


class Sayings(Endpoint):
    public = True

    @extend_schema(operation_id="list_sayings", responses={200: Page[shapes.Saying]})
    def get(self, request: Request) -> Response:
        """The reactions and set phrases, which every table allows."""
        reactions = [shapes.Saying(cast(Reaction, name), None, words) for name, words in REACTIONS.items()]
        phrases = [shapes.Saying(None, name, words) for name, words in PHRASES.items()]
        return Response(Page(reactions + phrases, None))


class Messages(TableDoor):
    @extend_schema(
        operation_id="list_messages", parameters=[PageQuery], responses={200: Page[shapes.Message]}
    )
    def get(self, request: Request, id: str) -> Response:
        """Newest first, 50 a page, without those of players whom I have muted or blocked."""
        receipts, more = self.paged(actions.heard_by(self.player.id, self.sitting().table.id))
        return Response(Page([shapes.Message.of(one.message, one.unread) for one in receipts], more))

    @extend_schema(operation_id="send_message", request=NewMessage, responses={201: shapes.Message})
    def post(self, request: Request, id: str) -> Response:
        """Takes exactly one of `reaction`, `phrase` and `text`, once the game has started."""
        sitting, said = self.sitting(), self.body(NewMessage)
        if len(said) != 1:
            raise Refusal(
                "invalid",
                en="Send exactly one of: reaction, phrase, text.",
                fr="Il faut un seul champ parmi : reaction, phrase, text.",
            )
        limits.spend("message", self.player.id)
        return Response(shapes.Message.of(actions.say(sitting, self.player, **said), False), status=201)


class MessagesRead(TableDoor):
    @extend_schema(operation_id="mark_messages_read", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Nobody else is told."""
        actions.mark_read(self.player.id, self.sitting().table.id)
        return Response(status=204)


class MessageReport(TableDoor):
    @extend_schema(operation_id="report_message", request=NewReport, responses={204: None})
    def post(self, request: Request, id: str, message_id: str) -> Response:
        """Shows a message to the person who runs the site. Its sender is not told."""
        table, reason = self.sitting().table, self.body(NewReport)["reason"]
        limits.spend("report", self.player.id)
        actions.report(self.player, table.id, message_id, reason)
        return Response(status=204)


class Mutes(Endpoint):
    @extend_schema(operation_id="list_mutes", parameters=[PageQuery], responses={200: Page[shapes.Muted]})
    def get(self, request: Request) -> Response:
        mine = Mute.objects.filter(listener=self.player).select_related("speaker").order_by("-id")
        rows, more = self.paged(mine, 200)
        return Response(Page([shapes.Muted(Person.of(row.speaker)) for row in rows], more))

    @extend_schema(operation_id="mute_player", request=NewMute, responses={200: shapes.Muted})
    def post(self, request: Request) -> Response:
        """Hides the messages of someone I have shared a table with, at every table. They are not told."""
        player_id = self.body(NewMute)["player_id"]
        limits.spend("profile", self.player.id)
        return Response(shapes.Muted(Person.of(actions.mute(self.player, player_id))))


class OneMute(Endpoint):
    @extend_schema(operation_id="unmute_player", responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        actions.unmute(self.player, player_id)
        return Response(status=204)
