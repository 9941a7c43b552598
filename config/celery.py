"""The Celery app, for `celery -A config worker` and `beat`, and for the workers that `tablee` embeds."""

import os
import sys
from typing import Any

import django
from celery import Celery, Task, signals
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, close_old_connections, connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# The receivers below replace Celery's Django fix-up, which reconnects to the database for every task.
app = Celery("tablee", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


def installed_apps() -> list[str]:
    if not apps.ready:
        django.setup()
    return [config.name for config in apps.get_app_configs()]


app.autodiscover_tasks(installed_apps)


@signals.celeryd_init.connect
def prepare_worker(**_: Any) -> None:
    """Runs in the main process of `celery worker`, before it forks."""
    from config.server import startup  # Every command imports this module, and few need that one.

    try:
        startup.join_site_as_worker()
    except (ImproperlyConfigured, DatabaseError) as error:
        sys.exit(f"Error: {error}")  # Celery would log the exception and go on.
    if connection.vendor == "postgresql":  # A fork would share the pool's sockets, and lack its threads.
        connection.close_pool()  # type: ignore[attr-defined]


@signals.worker_process_shutdown.connect
def finish_sending(**_: Any) -> None:
    """A process of `celery worker` exits without waiting for its threads."""
    from core import pubsub  # It needs Django to be set up.
    from core.outgoing import pools

    pools.finish(seconds=15)
    pubsub.stop()


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """With a receiver here, Celery does not replace our handlers, which hide secrets."""


@signals.task_prerun.connect
def follow_the_hosts_choices(**_: Any) -> None:
    if settings.REDIS_URL:
        from config.server import stored_settings  # It needs Django to be set up.

        stored_settings.refresh_if_due()


@signals.task_prerun.connect
def start_the_heartbeat(**_: Any) -> None:
    from core import pubsub  # It needs Django to be set up.

    pubsub.start_sending()


@signals.task_postrun.connect
def release_database(sender: "Task[Any, Any]", **_: Any) -> None:
    if not sender.request.is_eager:
        close_old_connections()
