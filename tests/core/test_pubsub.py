import asyncio
import threading

import pytest

from core import pubsub
from core.pubsub import PubSub


class Ear:
    def __init__(self):
        self.heard = asyncio.Queue()

    def hear(self, text):
        self.heard.put_nowait(text)

    def catch_up(self):
        self.heard.put_nowait("catch up")

    async def next(self):
        return await asyncio.wait_for(self.heard.get(), 60)


@pytest.fixture
def run(settings, monkeypatch):
    """Runs a scenario with the switchboard of another process, and a socket that listens here for "léa"."""
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    monkeypatch.setattr(pubsub, "HEARTBEAT_SECONDS", 0.05)

    async def set_up(scenario):
        loop, ear = asyncio.get_running_loop(), Ear()
        here, there = PubSub(loop, listening=True), PubSub(loop, listening=False)
        here.listen("léa", ear)
        while not here.heard:
            await asyncio.sleep(0)
        await scenario(there, ear)

    return lambda scenario: asyncio.run(set_up(scenario))


def test_news_from_another_thread_reaches_its_topic_in_order(run):
    async def scenario(there, ear):
        news = [(topic, str(number)) for number in range(600) for topic in ("léa", "sam")]
        threading.Thread(target=there.publish, args=[news]).start()
        assert [await ear.next() for _ in range(600)] == [str(number) for number in range(600)]

    run(scenario)


def test_news_that_the_layer_lost_makes_sockets_catch_up(run):
    async def scenario(there, ear):
        there.publish([("léa", "first")])
        assert await ear.next() == "first"
        layer, there.layer = there.layer, None
        there.publish([("léa", "lost")])
        while there.queued:
            await asyncio.sleep(0)
        there.layer = layer
        assert await ear.next() == "catch up"

    run(scenario)


def test_a_process_that_falls_silent_makes_sockets_catch_up(run, monkeypatch):
    async def scenario(there, ear):
        there.publish([("léa", "last words")])
        assert await ear.next() == "last words"
        for job in there.jobs:
            job.cancel()
        monkeypatch.setattr(pubsub, "SILENCE_SECONDS", 1.5)
        assert await ear.next() == "catch up"

    run(scenario)
