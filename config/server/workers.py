"""Celery's workers and its beat, as threads of this process."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

from celery import beat, bootsteps, current_app
from celery.worker import consumer, state
from django.conf import settings

from config.server import child_process
from core.outgoing import pools

SECONDS_TO_FINISH = 10


class OwnQueue(bootsteps.StartStopStep):
    """Celery selects queues for a whole process. This step gives each worker thread just one."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        queue = parent.app.amqp.queues[parent.controller.options["queue"]]
        parent.task_consumer.queues = [queue.bind(parent.task_consumer.channel)]
        parent.task_consumer.declare()


class Consumer(consumer.Consumer):
    def on_connection_error_after_connected(self, error: Exception) -> None:
        # kombu 5.7 raises this if Redis dies while a delayed task is held, and the worker would exit.
        with suppress(AttributeError):
            super().on_connection_error_after_connected(error)


class Scheduler(beat.Scheduler):
    """It keeps no file: after a restart, each entry simply waits for its interval."""

    def adjust(self, n: Any, drift: float = 0) -> Any:
        """Celery's wakes 10 ms early, then holds the interpreter in a loop until the entry is due."""
        return n

    def tick(self, *arguments: Any, **options: Any) -> Any:
        """If the machine's time is set back, Celery's scheduler waits until the time has caught up."""
        now = self.app.now()
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > now:
                entry.last_run_at = now
                self.populate_heap()
        return super().tick(*arguments, **options)


def worker_thread(queue: str, number: int) -> Thread:
    """A worker takes one task at a time, so no task waits for a busy worker while another is free."""
    name = f"{queue}-{number}"
    controller = current_app.WorkController(
        hostname=f"{name}@{socket.gethostname()}",
        queue=queue,
        pool_cls="solo",
        concurrency=1,
        use_eventloop=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    return Thread(target=controller.start, name=name, daemon=True)


@contextmanager
def running() -> Iterator[None]:
    """On exit, running tasks get time to finish. Queued ones may be lost: the database knows what is due."""
    current_app.steps["consumer"].add(OwnQueue)
    workers = [
        worker_thread(queue, number) for queue, count in settings.QUEUES.items() for number in range(count)
    ]
    clock = beat.Service(current_app, max_interval=1, scheduler_cls=Scheduler)
    for thread in (*workers, Thread(target=clock.start, name="beat", daemon=True)):
        thread.start()

    def is_busy() -> bool:
        # A worker takes up to 4 s to end. That is worth the wait only with Redis, to which it returns tasks.
        return any(map(Thread.is_alive, workers)) if settings.REDIS_URL else bool(state.active_requests)

    try:
        yield
    finally:
        clock.stop()
        state.should_stop = 0  # type: ignore[assignment]
        deadline = time.monotonic() + SECONDS_TO_FINISH
        while is_busy() and time.monotonic() < deadline:
            time.sleep(0.05)
        child_process.stop()
        pools.finish(seconds=max(deadline - time.monotonic(), 0))
