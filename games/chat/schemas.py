from typing import cast

from msgspec import Struct

from accounts.appearance import Reader
from accounts.schemas import Person
from core.api.json import Time
from core.i18n import Words
from games.chat import models
from games.chat.sayings import Reaction


class Message(Struct):
    """One of `reaction`, `phrase` and `text` is set.

    `words` is what to show for it: in the reader's language, and always in English and French.
    """

    id: str
    sender: Person
    at: Time
    reaction: Reaction | None
    phrase: str | None
    text: str | None
    words: Words
    unread: bool

    @classmethod
    def of(cls, row: models.Message, unread: bool, reader: Reader, language: str) -> "Message":
        said = cast(Reaction, row.reaction) or None, row.phrase or None, row.text or None
        return cls(
            row.id, Person.of(reader.sees(row.sender)), row.sent_at, *said, row.words(language), unread
        )


class Saying(Struct):
    """One of `reaction` and `phrase` is set."""

    reaction: Reaction | None
    phrase: str | None
    words: Words


class Muted(Struct):
    player: Person


class TalkMessage(Struct, tag_field="type", tag="talk"):
    """A new message at a table.

    With none, messages have changed there, and maybe at other tables: fetch again those that you show.
    """

    table: str
    message: Message | None
