"""A player as others see them, and the socket messages that ask the app to fetch something again."""

from msgspec import Struct

from accounts.models import Player


class Person(Struct):
    id: str
    name: str
    avatar: str

    @classmethod
    def of(cls, player: Player) -> "Person":
        return cls(player.id, player.name, player.avatar)


class MeMessage(Struct, tag_field="type", tag="me"):
    """The player's profile has changed."""


class FriendsMessage(Struct, tag_field="type", tag="friends"):
    """The player's friends or requests have changed."""


class LinkedMessage(Struct, tag_field="type", tag="linked"):
    """Another device has come in by one of the player's link codes."""
