"""Errors that arise outside any endpoint, in the API's own form."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language_from_request
from msgspec import json
from redis import RedisError

from accounts import refusals
from accounts.refusals import Refusal

View = Callable[[HttpRequest], HttpResponse]
READING = {"GET", "HEAD"}


def answer(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    body = json.encode(refusal.error(get_language_from_request(request)))
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    return HttpResponse(body, status=refusal.status, content_type="application/json", headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    en, fr = "This request can’t be read.", "Cette demande est illisible."
    if isinstance(exception, DisallowedHost):
        en = "This server does not answer to that address. Its host can set TABLEE_PUBLIC_URL to it."
        fr = "Ce serveur ne répond pas à cette adresse. Son hôte peut l’indiquer dans TABLEE_PUBLIC_URL."
    return answer(request, Refusal("invalid", en=en, fr=fr))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(
        request, Refusal("forbidden", en="You may not do that.", fr="Tu n’as pas le droit de faire ça.")
    )


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    en = "This request does not seem to come from the app. Reload the page and try again."
    fr = "Cette demande ne semble pas venir de l’appli. Recharge la page et réessaie."
    return answer(request, Refusal("forbidden", en=en, fr=fr))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return answer(request, refusals.not_found())


def read_only(request: HttpRequest) -> HttpResponse:
    en, fr = "This address can only be read.", "Cette adresse ne peut qu’être lue."
    response = answer(request, Refusal("method_not_allowed", en=en, fr=fr))
    response["Allow"] = "GET, HEAD"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError | RedisError):
        return answer(request, refusals.unavailable())
    en = "Something went wrong on the server. Try again in a moment."
    fr = "Le serveur a eu un problème. Réessaie dans un instant."
    return answer(request, Refusal("server_error", en=en, fr=fr))


def refuse_large_bodies(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            en, fr = "A request may hold 64 kB at most.", "Une demande ne peut pas dépasser 64 ko."
            return answer(request, Refusal("too_large", en=en, fr=fr))
        return view(request)

    return middleware
