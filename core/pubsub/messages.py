"""What the parts of the pub/sub agree on."""

from typing import Protocol

Publication = tuple[str, str]  # A topic, such as a player's id, and the text of a message.
CLOSE = ""  # This text closes the sockets of its topic.
RESYNC = "resync"  # This one makes them catch up, in place of many messages.

ALL_SERVERS = "all"  # No id is this short.
RESYNC_ALL = (ALL_SERVERS, RESYNC)
HEARTBEAT, GOODBYE = "heartbeat", "goodbye"
HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 5


class Subscriber(Protocol):
    def deliver(self, text: str) -> None: ...

    def resync(self) -> None:
        """Called when messages may have been lost."""
