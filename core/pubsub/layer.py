"""Channels' pub/sub layer for one Redis, with three additions. Only a site that has Redis imports it."""

from collections.abc import Callable, Container, Mapping
from functools import cached_property
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from channels_redis.utils import create_pool
from redis.asyncio import Redis

# ARGV is the sender's channel, then for each group: its name, 1 if the sender is in it, and the message.
# The sender's channel and groups share one connection, so it is in those groups only if its channel is there.
SEND_MANY = """
local function members(name) return redis.call('PUBSUB', 'NUMSUB', name)[2] end
local connected = members(ARGV[1])
for i = 2, #ARGV, 3 do
    if members(ARGV[i]) > connected * ARGV[i + 1] then redis.call('PUBLISH', ARGV[i], ARGV[i + 2]) end
end
"""


class ChannelLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """An instance serves one event loop."""

    @cached_property
    def _client(self) -> Redis:
        """With a connection of its own, which `reset` leaves alone."""
        return Redis(connection_pool=create_pool(self._shards[0].host))

    async def group_send_many(
        self, messages: Mapping[str, dict[str, Any]], own_channel: str, own_groups: Container[str]
    ) -> None:
        """In one round trip, where `group_send` waits for one for each group.

        A group whose only member is `own_channel` is skipped, so the sender need not read its own messages.
        """
        name_of = self._get_group_channel_name
        arguments: list[str | bytes] = [own_channel]
        for group, message in messages.items():
            arguments += name_of(group), b"1" if group in own_groups else b"0", self.serialize(message)
        await self._client.eval(SEND_MANY, 0, *arguments)

    def call_on_reconnect(self, method: Callable[[Any], None]) -> None:
        """The stock layer subscribes again in silence, whatever it missed. Call this after `new_channel`."""
        self._shards[0]._pubsub.connection.register_connect_callback(method)

    async def reset(self) -> None:
        """Forgets every channel and group, and closes their connection."""
        shard = self._shards[0]
        if shard._receive_task and shard._receive_task.done():  # `flush` would raise its error, each time.
            shard._receive_task = None
        await self.flush()
