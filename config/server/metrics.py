"""Prometheus metrics, on a port of their own so that no proxy makes them public by accident."""

import logging
import time
from typing import Any

from celery.signals import task_postrun, task_prerun
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, start_http_server

from config.server.errors import View
from config.server.health import SiteCollector
from config.server.logs import route_of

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
