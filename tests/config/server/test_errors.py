import json
import logging

import pytest
from django.db import OperationalError
from django.test import Client
from django.urls import path

from config.server import logs
from config.urls import handler500  # noqa: F401 - Django looks for it beside `urlpatterns`.


def failing(request, code):
    raise OperationalError("disk I/O error") if request.GET else KeyError("seat")


urlpatterns = [path("api/fails/<str:code>/", failing)]


@pytest.mark.parametrize("address", ["/api/v1/nothing/", "/api/v1/me", "/api", "/api/v2/me/", "/_allauth/x"])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_an_unknown_route_is_a_json_404(address, method):
    response = Client(enforce_csrf_checks=True).generic(method, address)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_an_error_is_in_the_readers_language(client):
    assert (
        client.get("/api/x", headers={"Accept-Language": "fr-CA"})
        .json()["detail"]
        .startswith("Il n’y a rien")
    )


def test_a_page_cant_be_posted_to():
    response = Client(enforce_csrf_checks=True).post("/tables/1")
    assert (response.status_code, response.json()["code"]) == (405, "method_not_allowed")


@pytest.mark.parametrize("address", ["/api/v1/guests/", "/_allauth/browser/v1/auth/login", "/admin/login/"])
def test_a_body_past_the_limit_is_refused_everywhere(client, address):
    response = client.post(address, " " * 65_537, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_an_unknown_host_is_told_which_setting_to_change(client, caplog):
    response = client.get("/api/v1/me/", headers={"Host": "other.example.org"})
    assert response.status_code == 400
    assert "TABLEE_PUBLIC_URL" in response.json()["detail"]
    (line,) = map(logs.JsonFormatter().format, caplog.records)
    assert "'other.example.org'. If people use that address, set TABLEE_PUBLIC_URL" in line
    assert "ALLOWED_HOSTS" not in line


@pytest.mark.urls(__name__)
def test_a_crash_is_json_and_is_logged_by_route_not_by_path(caplog):
    response = Client(raise_request_exception=False).get("/api/fails/" + "secret".upper() + "/")
    assert (response.status_code, response.json()["code"]) == (500, "server_error")
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    written = logs.JsonFormatter().format(record)
    assert json.loads(written)["message"] == "Internal Server Error: /api/fails/<str:code>/"
    assert "SECRET" not in written


@pytest.mark.urls(__name__)
def test_a_failing_database_asks_to_try_again():
    response = Client(raise_request_exception=False).get("/api/fails/x/?database")
    assert (response.status_code, response.json()["code"], response["Retry-After"]) == (
        503,
        "unavailable",
        "2",
    )
