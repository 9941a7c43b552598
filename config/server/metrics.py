"""Prometheus metrics, on a port of their own so that no proxy makes them public by accident."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from celery.signals import task_postrun, task_prerun
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import Error, connection
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, start_http_server
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from accounts.notices.sweep import count_overdue
from config.server.errors import View
from config.server.health import overdue_tables
from config.server.logs import route_of
from games.models import Status, Table
from games.tables import downtime

log = logging.getLogger("tablee.request")

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
REQUESTS = Counter("tablee_requests", "HTTP requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram("tablee_request_seconds", "Time taken to answer a request.", ["route"])
SOCKETS = Gauge("tablee_sockets", "Sockets open on this server.")
TASK_SECONDS = Histogram("tablee_task_seconds", "Time taken by background tasks.", ["task", "outcome"])


def measure_requests(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = view(request)
        seconds, route = time.perf_counter() - began, route_of(request)
        method = request.method if request.method in METHODS else "other"
        REQUESTS.labels(method, route, response.status_code).inc()
        REQUEST_SECONDS.labels(route).observe(seconds)
        fields = {
            "method": method,
            "route": route,
            "status": response.status_code,
            "ms": round(seconds * 1e3),
        }
        log.info("request", extra={"fields": fields})
        return response

    return middleware


@task_prerun.connect
def start_timing(task: Any, **_: Any) -> None:
    task.request.began = time.perf_counter()


@task_postrun.connect
def stop_timing(task: Any, state: str | None, **_: Any) -> None:
    TASK_SECONDS.labels(task.name, str(state).lower()).observe(time.perf_counter() - task.request.began)


class SiteCollector(Collector):
    """Read from the database at each scrape, so every process gives the same values."""

    def collect(self) -> Iterator[Metric]:
        with closing(connection), suppress(Error):
            tables = GaugeMetricFamily("tablee_tables", "Tables stored.", labels=["status"])
            counts = dict(Table.objects.values_list("status").annotate(Count("pk")))
            for status in Status.values:
                tables.add_metric([status], counts.get(status, 0))
            yield tables
            late = overdue_tables()
            yield GaugeMetricFamily(
                "tablee_tables_overdue", "Tables kept waiting by the server.", late.count()
            )
            yield GaugeMetricFamily("tablee_notices_overdue", "Notices late in leaving.", count_overdue())
            broken = Table.objects.exclude(set_aside="")
            yield GaugeMetricFamily("tablee_tables_set_aside", "Tables whose data is broken.", broken.count())
            if swept := downtime.last_heartbeat():
                age = abs(timezone.now() - swept).total_seconds()
                yield GaugeMetricFamily("tablee_sweep_age_seconds", "Time since the clock last ran.", age)


def publish() -> None:
    if not (port := settings.METRICS_PORT):
        return
    REGISTRY.register(SiteCollector())
    try:
        start_http_server(port, settings.METRICS_HOST)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't serve metrics on {settings.METRICS_HOST}, port {port}: {error.strerror}."
            " Each process needs its own TABLEE_METRICS_PORT."
        ) from None
