"""Celery's workers and its beat, as threads of this process."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from celery import beat, bootsteps
from celery.worker import state
from django.conf import settings

from config.celery import app
from config.server.broker import wake_workers

SECONDS_TO_FINISH = 10


class OwnQueue(bootsteps.StartStopStep):
    """Celery chooses queues for a whole process; this narrows each worker to one."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        queue = app.amqp.queues[parent.controller.options["queue"]]
        parent.task_consumer.queues = [queue.bind(parent.task_consumer.channel)]
        parent.task_consumer.declare()


class Scheduler(beat.Scheduler):
    def tick(self, *arguments: Any, **options: Any) -> Any:
        """If the machine's time is set back, the stock one waits until it has caught up."""
        now = app.now()
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > now:
                entry.last_run_at, self._heap = now, None
        return super().tick(*arguments, **options)


def worker(queue: str, number: int) -> Thread:
    """It takes one task at a time, so a task never waits behind a busy worker while another is free."""
    name = f"{queue}-{number}"
    controller = app.WorkController(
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
    """On leaving, tasks in hand may finish. Queued ones may be lost: the database knows what is due."""
    app.steps["consumer"].add(OwnQueue)
    workers = [worker(queue, number) for queue, count in settings.QUEUES.items() for number in range(count)]
    clock = beat.Service(app, max_interval=1, scheduler_cls=Scheduler)
    threads = [*workers, Thread(target=clock.start, name="beat", daemon=True)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        clock.stop()
        state.should_stop = 0  # type: ignore[assignment]
        wake_workers()
        deadline = time.monotonic() + SECONDS_TO_FINISH
        for thread in workers:
            thread.join(max(0, deadline - time.monotonic()))
