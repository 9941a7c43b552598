"""Errors that arise outside any endpoint, in the API's own form."""

import logging
import sys
from collections.abc import Callable
from functools import wraps

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _
from msgspec import json

from config.server.logs import log_once
from config.server.request_body import body_limit
from core import errors as api_errors
from core.errors import ApiError
from core.outages import is_outage

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]
READ_METHODS = {"GET", "HEAD"}
PAGE = (
    '<!doctype html><html lang="{language}">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    "<title>Tablée</title><h1>Tablée</h1><p>{message}</p></html>"
)


def error_response(request: HttpRequest, error: ApiError) -> HttpResponse:
    body = json.encode(error.body(get_language_from_request(request)))
    return HttpResponse(body, status=error.status, content_type="application/json", headers=error.headers)


def error_page(request: HttpRequest, error: ApiError) -> HttpResponse:
    """For an error that keeps the app from loading: a browser's address bar gets a page."""
    if "text/html" not in request.headers.get("Accept", ""):
        return error_response(request, error)
    language = get_language_from_request(request)
    page = format_html(PAGE, language=language, message=error.body(language).detail)
    return HttpResponse(page, status=error.status)


def wrong_set_up(request: HttpRequest, error: ApiError) -> HttpResponse:
    """Only the host can mend it, so it is logged too."""
    log_once(logger.warning, error.body("en").detail)
    return error_page(request, error)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_outage(exception):
        return error_response(request, api_errors.unavailable())
    if not isinstance(exception, DisallowedHost):
        return error_response(request, ApiError("invalid", _("This request can’t be read.")))
    message = _(
        "This server does not answer to that address. Its host can give it on the host’s page, under Address,"
        " set TABLEE_PUBLIC_URL to it, or add it to TABLEE_EXTRA_HOSTS."
    )
    return error_page(request, ApiError("invalid", message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, ApiError("forbidden", _("You may not do that.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This request does not seem to come from the app. Reload the page and try again.")
    return error_response(request, ApiError("forbidden", message))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, api_errors.not_found())


def read_only(request: HttpRequest) -> HttpResponse:
    message = _("This address can only be read.")
    response = error_response(request, ApiError("method_not_allowed", message))
    response["Allow"] = "GET, HEAD"
    return response


def refuse_writes(view: View) -> View:
    """As Django's `require_safe`, in the API's own form."""

    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        return view(request) if request.method in READ_METHODS else read_only(request)

    return checked


def server_error(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):
        return error_response(request, api_errors.unavailable())
    message = _("Something went wrong on the server. Try again in a moment.")
    return error_response(request, ApiError("server_error", message))


def refuse_large_bodies(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > (limit := body_limit(request.path)):
            message = format_lazy(_("A request may hold {count} kB at most."), count=limit // 1024)
            return error_response(request, ApiError("too_large", message))
        return view(request)

    return middleware
