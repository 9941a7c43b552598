"""What a player's sockets hear about people. Each means "fetch it again"."""

from msgspec import Struct


class MeMessage(Struct, tag_field="type", tag="me"):
    """The player's profile has changed."""


class FriendsMessage(Struct, tag_field="type", tag="friends"):
    """The player's friends or requests have changed."""


class LinkedMessage(Struct, tag_field="type", tag="linked"):
    """Another device has come in by one of the player's link codes."""
