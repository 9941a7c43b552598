"""Two servers' hubs and a worker's sender, on a real Redis."""

import asyncio
import threading
from contextlib import suppress

import pytest

from core.pubsub import RESYNC_ALL, Hub, hub, messages, sender
from core.pubsub.sender import Sender
from tests.services.process import TIMEOUT
from tests.services.stores import Redis

CATCH_UP = "catch up"


class Socket:
    def __init__(self):
        self.received = asyncio.Queue()
        self.next = self.received.get

    def deliver(self, text):
        self.received.put_nowait(text)

    def resync(self):
        self.received.put_nowait(CATCH_UP)

    async def skip_to(self, text):
        while await self.next() != text:
            pass


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def socket_on(server, topic):
    server.subscribe(topic, socket := Socket())
    await server.wait_active(topic)
    return socket


class Site:
    """Léa's socket is on the server `here`."""

    async def start(self):
        loop = asyncio.get_running_loop()
        self.here, self.there, self.worker = Hub(loop), Hub(loop), Sender(loop)
        await until(lambda: self.here.is_alive() and self.there.is_alive())
        await until(lambda: len(self.here.receiver.last_heard) == 2)
        self.lea = await socket_on(self.here, "léa")
        return self

    async def assert_nothing_came(self):
        self.there.publish([("léa", "next")])
        assert await self.lea.next() == "next"
        assert not self.here.to_resync


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as started:
        yield started


def use_redis(settings, redis, prefix):
    config = {"hosts": [redis.url], "prefix": prefix}
    settings.REDIS_URL = redis.url
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "core.pubsub.layer.ChannelLayer", "CONFIG": config}}


@pytest.fixture
def run(settings, monkeypatch, redis, request):
    """No silence is long enough to count, unless the test shortens it."""
    use_redis(settings, redis, request.node.name)
    monkeypatch.setattr(messages, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(messages, "SILENCE_SECONDS", 10 * TIMEOUT)

    async def set_up(scenario):
        async with asyncio.timeout(TIMEOUT):
            await scenario(await Site().start())

    return lambda scenario: asyncio.run(set_up(scenario))


def topics_received(server, monkeypatch):
    topics, deserialize = [], server.sender.layer.deserialize

    def note(raw):
        topics.append((message := deserialize(raw)).get("topic"))
        return message

    monkeypatch.setattr(server.sender.layer, "deserialize", note)
    return topics


@pytest.mark.parametrize("origin", ["here", "there", "worker"])
def test_messages_from_any_thread_reach_their_topic_on_each_server_once_and_in_order(run, origin):
    async def scenario(site):
        tablet = await socket_on(site.there, "léa")
        texts = [str(number) for number in range(600)]
        publications = [(topic, text) for text in texts for topic in ("léa", "sam")]
        threading.Thread(target=getattr(site, origin).publish, args=[publications]).start()
        for socket in site.lea, tablet:
            assert [await socket.next() for _ in texts] == texts
        site.worker.publish([("léa", "end")])
        assert [await site.lea.next(), await tablet.next()] == ["end", "end"]

    run(scenario)


def test_a_server_receives_only_what_others_send_to_its_own_sockets(run, monkeypatch):
    async def scenario(site):
        sam, gone = await socket_on(site.there, "sam"), await socket_on(site.here, "ada")
        site.here.unsubscribe("ada", gone)
        await socket_on(site.here, "max")  # Redis has now had the change before it too.
        received = topics_received(site.here, monkeypatch)
        site.here.publish([("léa", "from her own server"), ("sam", "hello")])
        assert [await site.lea.next(), await sam.next()] == ["from her own server", "hello"]
        site.worker.publish([("sam", "his"), ("ada", "she has left"), ("léa", "hers")])
        assert await site.lea.next() == "hers"
        assert [topic for topic in received if topic in ("léa", "sam", "ada")] == ["léa"]

    run(scenario)


def test_a_subscription_is_awaited_until_redis_has_it(run, redis):
    async def scenario(site):
        with redis.frozen():
            subscribing = asyncio.create_task(socket_on(site.here, "sam"))
            site.here.publish([("léa", "needs no Redis")])
            assert await site.lea.next() == "needs no Redis"
            await until(lambda: any("sam" in group for group in site.here.sender.layer.groups))
            assert not (await asyncio.wait([subscribing], timeout=0.1))[0]
        sam = await subscribing
        site.worker.publish([("sam", "first")])
        assert await sam.next() == "first"

    run(scenario)


def test_another_site_on_the_same_redis_hears_nothing(run, settings, redis):
    async def scenario(site):
        use_redis(settings, redis, "another site")
        other = await Site().start()
        other.worker.publish([("léa", "theirs"), RESYNC_ALL])
        assert [await other.lea.next(), await other.lea.next()] == ["theirs", CATCH_UP]
        await site.assert_nothing_came()

    run(scenario)


def test_a_batch_that_redis_refused_makes_sockets_catch_up(run, redis):
    async def scenario(site):
        redis.client.execute_command("ACL SETUSER default -eval")
        site.worker.publish([("léa", "lost")])
        try:
            await until(lambda: site.worker.has_lost)
        finally:
            redis.client.execute_command("ACL SETUSER default +eval")
        assert await site.lea.next() == CATCH_UP

    run(scenario)


def test_a_full_queue_makes_sockets_catch_up(run, monkeypatch):
    monkeypatch.setattr(sender, "MAX_QUEUED", 1)

    async def scenario(site):
        for text in "lost", "lost too", "kept":
            site.worker.enqueue([("léa", text)])
        assert [await site.lea.next(), await site.lea.next()] == ["kept", CATCH_UP]

    run(scenario)


def test_a_server_that_redis_dropped_catches_up_and_still_reaches_the_others(run, redis):
    async def scenario(site):
        tablet = await socket_on(site.there, "léa")
        _, port = site.here.sender.layer._shards[0]._pubsub.connection._writer.get_extra_info("sockname")
        redis.client.client_kill(f"127.0.0.1:{port}")
        # Redis now has one member in her group, and this server has not yet learnt that it is the other.
        await site.here.sender._send_batch([("léa", "sent while dropped")])
        assert await tablet.next() == "sent while dropped"
        assert await site.lea.next() == CATCH_UP
        await until(site.here.is_alive)
        site.worker.publish([("léa", "back")])
        await site.lea.skip_to("back")
        assert await tablet.next() == "back"

    run(scenario)


def test_sockets_catch_up_when_redis_freezes_and_again_when_it_is_back(run, redis, monkeypatch):
    async def scenario(site):
        monkeypatch.setattr(messages, "SILENCE_SECONDS", 0.3)
        heard = site.here.receiver.own_heartbeats
        await until(lambda: site.here.receiver.own_heartbeats > heard + 1)
        with redis.frozen():
            await until(lambda: site.here.receiver.is_down)
            assert await site.lea.next() == CATCH_UP
            assert not site.here.is_alive()
            sam = await socket_on(site.here, "sam")
            monkeypatch.setattr(messages, "SILENCE_SECONDS", TIMEOUT)
        await until(site.here.is_alive)
        assert await sam.next() == CATCH_UP
        site.worker.publish([("sam", "back")])
        await sam.skip_to("back")

    run(scenario)


def let_silence_pass(server):
    server.receiver.own_heartbeats += int(messages.SILENCE_SECONDS / messages.HEARTBEAT_SECONDS)


def test_a_process_that_is_killed_makes_sockets_catch_up_and_one_that_stops_does_not(run):
    async def scenario(site):
        heard = site.here.receiver.last_heard
        site.there.publish([("léa", "last words")])
        await asyncio.to_thread(site.there.stop)
        assert await site.lea.next() == "last words"
        await until(lambda: list(heard) == [site.worker.id])
        assert site.lea.received.empty()

        site.worker.cancel()
        while heard:
            let_silence_pass(site.here)
            await asyncio.sleep(0.05)
        assert await site.lea.next() == CATCH_UP

    run(scenario)


def test_a_loss_is_told_to_the_last_socket_within_ten_seconds():
    assert messages.HEARTBEAT_SECONDS + messages.SILENCE_SECONDS + hub.SECONDS_FOR_ALL_RESYNCS <= 10


def test_sockets_catch_up_one_after_another(settings, monkeypatch):
    settings.REDIS_URL = ""
    monkeypatch.setattr(hub, "SECONDS_BETWEEN_RESYNCS", 600)
    monkeypatch.setattr(hub, "SECONDS_FOR_ALL_RESYNCS", 6000)

    async def told_at_once():
        here = Hub(asyncio.get_running_loop())
        sockets = [await socket_on(here, str(number)) for number in range(50)]
        here.publish([RESYNC_ALL])
        await until(lambda: any(socket.received.qsize() for socket in sockets))
        return sum(socket.received.qsize() for socket in sockets)

    assert asyncio.run(told_at_once()) == 1


async def stall_next_call(layer, name, monkeypatch):
    """Returns the task of the next call. It stalls, and then drops its cancellation as redis-py can."""
    caller = asyncio.get_running_loop().create_future()
    usual = getattr(layer, name)

    async def stall(*_):
        monkeypatch.setattr(layer, name, usual)
        caller.set_result(asyncio.current_task())
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()

    monkeypatch.setattr(layer, name, stall)
    return await caller


def test_a_sender_stops_even_if_the_layer_drops_its_cancellation(run, monkeypatch):
    async def scenario(site):
        sending = await stall_next_call(site.worker.layer, "group_send_many", monkeypatch)
        site.worker.cancel()
        await until(sending.done)

    run(scenario)


def test_a_server_listens_again_even_if_the_layer_drops_a_cancellation(run, redis, monkeypatch):
    async def scenario(site):
        site.here.unsubscribe("léa", site.lea)
        await stall_next_call(site.here.sender.layer, "group_discard", monkeypatch)
        redis.client.client_kill_filter(_type="pubsub")
        await until(lambda: site.here.receiver.is_down)
        await until(site.here.is_alive)

    run(scenario)
