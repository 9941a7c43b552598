"""Celery's in-memory broker, made to wake on a message where the stock one polls."""

from threading import Condition
from typing import Any

from celery.worker import state
from kombu.transport import memory

arrival = Condition()


def wake_workers() -> None:
    with arrival:
        arrival.notify_all()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)
        wake_workers()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        queues = {name: self.Channel.queues[name] for name in self._callbacks or ()}

        def has_news() -> bool:
            return state.should_stop is not None or any(queue.qsize() for queue in queues.values())

        with arrival:
            arrival.wait_for(has_news, timeout)
            name = next((name for name, queue in queues.items() if queue.qsize()), None)
            if name is None:
                raise TimeoutError
            message = queues[name].get_nowait()
        self._deliver(message, name)
