"""The socket's own messages. Those about tables are in `games.tables.schemas`."""

from typing import Annotated, Any

import msgspec
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, Meta, Struct, UnsetType

from core.api.fields import MAX_INTEGER
from core.api.json import Time
from core.errors import ApiError
from games.tables.any_game import AnyMove

MOST_FOLLOWED = 100

Key = Annotated[str, Meta(max_length=64, pattern=r"^[^\x00]*$")]
Count = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]


class FromClient(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    pass


class PlayMove(FromClient, tag="move"):
    table: Key
    decision: Count
    move: AnyMove
    ref: str | UnsetType = UNSET
    seat: Count | UnsetType | None = UNSET


class Ping(FromClient, tag="ping"):
    """While `looking` is sent at least every 10 s, notices about that table are put off.

    With `repeat`, the ping counts as sent again every 5 s for the next 25 s, or until another is sent.
    """

    table: Key | UnsetType | None = UNSET
    looking: bool | UnsetType = UNSET
    repeat: bool | UnsetType = UNSET


class Watch(FromClient, tag="watch"):
    """Follows the table of this watch link, in place of any other. Null stops."""

    code: Key | None
    ref: str | UnsetType = UNSET


class Follow(FromClient, tag="follow"):
    """Follows these tables as an onlooker, in place of any others. Each is sent now, and at each change."""

    tables: Annotated[list[Key], Meta(max_length=MOST_FOLLOWED)]
    ref: str | UnsetType = UNSET


ClientMessage = PlayMove | Ping | Watch | Follow


class Ready(Struct, tag_field="type", tag="ready"):
    """Sent once subscribed, and whenever messages may have been lost: fetch what you show."""

    now: Time


class Ack(Struct, tag_field="type", tag="ack"):
    ref: str | None
    seq: int


class Refused(Struct, tag_field="type", tag="error"):
    ref: str | None
    code: str
    detail: str


class Pong(Struct, tag_field="type", tag="pong"):
    now: Time
    table: str | UnsetType = UNSET
    seq: int | UnsetType = UNSET


_decoder = msgspec.json.Decoder(ClientMessage)


def read(data: dict[str, Any]) -> ClientMessage:
    """`data` has passed the limits on size and depth, which a typed decoder does not know.

    It is encoded again because `msgspec.convert` is hardly faster, and names Python's types in its errors.
    """
    try:
        message: ClientMessage = _decoder.decode(msgspec.json.encode(data))
    except msgspec.ValidationError as error:
        cause = str(error)[:120]
        raise ApiError(
            "invalid", format_lazy(_("This message is not understood ({cause})."), cause=cause)
        ) from None
    return message


def ref_of(data: dict[str, Any]) -> str | None:
    ref = data.get("ref")
    return ref if isinstance(ref, str) else None
