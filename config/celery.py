import os
from typing import Any

from celery import Celery, Task
from celery.signals import task_postrun
from django.apps import apps
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Celery's own Django fix-up expects forked processes, and would reopen SQLite for every task.
app = Celery("tablee", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks(lambda: [config.name for config in apps.get_app_configs()])


@task_postrun.connect
def release_database(sender: "Task[Any, Any]", **_: Any) -> None:
    if not sender.request.is_eager:
        close_old_connections()
