"""The health check."""

from datetime import timedelta

from django.db import Error
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from accounts.notices.sweep import count_overdue
from config.server import errors
from core import pubsub
from core.outgoing import smtp
from games.models import Table
from games.tables import downtime

OVERDUE = timedelta(seconds=15)


def is_sweeping() -> bool:
    swept = downtime.last_heartbeat()
    return swept is not None and abs(timezone.now() - swept) < downtime.SHORTEST


def overdue_tables() -> QuerySet[Table]:
    return Table.objects.filter(due_at__lt=timezone.now() - OVERDUE)


def checks() -> dict[str, bool | None]:
    """None means unknown: the sweep's heartbeat can't be read without the database."""
    try:
        sweeping = is_sweeping()
    except Error:
        return {"database": False, "channel_layer": pubsub.is_alive(), "sweep": None}
    return {"database": True, "channel_layer": pubsub.is_alive(), "sweep": sweeping}


def backlog() -> list[str]:
    """What is waiting to be sent. It fails no check: restarting or avoiding this server would not help."""
    return [name for name, late in (("notices", count_overdue()), ("mail", smtp.is_failing())) if late]


@csrf_exempt
@never_cache
@errors.refuse_writes
def healthz(request: HttpRequest) -> HttpResponse:
    failing = [name for name, alive in checks().items() if alive is False]
    report = {"failing": failing}
    if "database" not in failing and (late := backlog()):
        report["backlog"] = late
    if not failing:
        return JsonResponse(report)
    detail = f"Not alive: {', '.join(failing)}."
    response = JsonResponse({"code": "unavailable", "detail": detail, **report}, status=503)
    response._has_been_logged = True  # type: ignore[attr-defined]  # The part that fails logs why.
    return response
