"""Errors that arise outside any endpoint, in the API's own form."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import get_language_from_request

View = Callable[[HttpRequest], HttpResponse]


def error(request: HttpRequest, status: int, code: str, *, en: str, fr: str) -> HttpResponse:
    detail = fr if get_language_from_request(request) == "fr" else en
    return JsonResponse(
        {"code": code, "detail": detail}, status=status, json_dumps_params={"ensure_ascii": False}
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        en = "This server does not answer to that address. Its host can set TABLEE_PUBLIC_URL to it."
        fr = "Ce serveur ne répond pas à cette adresse. Son hôte peut l’indiquer dans TABLEE_PUBLIC_URL."
        return error(request, 400, "invalid", en=en, fr=fr)
    return error(request, 400, "invalid", en="This request can't be read.", fr="Cette requête est illisible.")


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error(request, 403, "forbidden", en="You may not do that.", fr="Tu n’as pas le droit de faire ça.")


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    en = "This request does not seem to come from the app. Reload the page and try again."
    fr = "Cette requête ne semble pas venir de l’appli. Recharge la page et réessaie."
    return error(request, 403, "forbidden", en=en, fr=fr)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    en, fr = "There is nothing at this address.", "Il n’y a rien à cette adresse."
    return error(request, 404, "not_found", en=en, fr=fr)


def read_only(request: HttpRequest) -> HttpResponse:
    en, fr = "This address can only be read.", "Cette adresse ne peut qu’être lue."
    response = error(request, 405, "method_not_allowed", en=en, fr=fr)
    response["Allow"] = "GET, HEAD"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    en = "Something went wrong on the server. Try again in a moment."
    fr = "Le serveur a eu un problème. Réessaie dans un instant."
    return error(request, 500, "server_error", en=en, fr=fr)


def refuse_large_bodies(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            en, fr = "A request may hold 64 kB at most.", "Une requête ne peut pas dépasser 64 ko."
            return error(request, 413, "too_large", en=en, fr=fr)
        return view(request)

    return middleware
