"""Errors that arise outside any endpoint, in the API's own form."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _
from msgspec import json
from redis import RedisError

from core import errors as api_errors
from core.errors import ApiError

View = Callable[[HttpRequest], HttpResponse]
READ_METHODS = {"GET", "HEAD"}


def error_response(request: HttpRequest, error: ApiError) -> HttpResponse:
    body = json.encode(error.body(get_language_from_request(request)))
    return HttpResponse(body, status=error.status, content_type="application/json", headers=error.headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("This request can’t be read.")
    if isinstance(exception, DisallowedHost):
        message = _("This server does not answer to that address. Its host can set TABLEE_PUBLIC_URL to it.")
    return error_response(request, ApiError("invalid", message))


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


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError | RedisError):
        return error_response(request, api_errors.unavailable())
    message = _("Something went wrong on the server. Try again in a moment.")
    return error_response(request, ApiError("server_error", message))


def refuse_large_bodies(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            message = _("A request may hold 64 kB at most.")
            return error_response(request, ApiError("too_large", message))
        return view(request)

    return middleware
