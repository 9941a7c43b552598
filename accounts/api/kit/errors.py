"""Turns whatever a route raises into the API's one error shape."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig, TooManyFieldsSent
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import Http404, UnreadablePostError
from rest_framework import exceptions
from rest_framework.response import Response

from accounts.models import Credential
from accounts.refusals import Refusal, not_authenticated, not_found, unavailable

logger = logging.getLogger(__name__)


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    refusal = not_authenticated() if _caller_vanished(error, context) else _as_refusal(error)
    if not refusal:
        return None
    response = Response(refusal.error(), status=refusal.status)
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _caller_vanished(error: Exception, context: dict[str, Any]) -> bool:
    """The caller was erased, merged or revoked while this request was under way."""
    if not isinstance(error, IntegrityError | ObjectDoesNotExist) or not (caller := context["request"].auth):
        return False
    return not Credential.objects.filter(id=caller.id, player=caller.player_id).exists()


def _as_refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case exceptions.ValidationError():
            fields: dict[str, list[str]] = {}
            for name, message in _faults("", error.detail):
                fields.setdefault(name, []).append(message)
            name, (message, *_) = next(iter(fields.items()))
            return Refusal("invalid", en=f"{name}: {message}", fr=f"{name} : {message}", fields=fields)
        case Http404() | exceptions.NotFound():
            return not_found()
        case exceptions.MethodNotAllowed():
            return Refusal(
                "method_not_allowed",
                en="This address does not take that method.",
                fr="Cette adresse n’accepte pas cette méthode.",
            )
        case exceptions.UnsupportedMediaType():
            return Refusal(
                "unsupported_media_type",
                en="Send JSON, with the header Content-Type: application/json.",
                fr="Il faut du JSON, avec l’en-tête Content-Type: application/json.",
            )
        case RequestDataTooBig() | TooManyFieldsSent():
            return Refusal("too_large", en="This request is too large.", fr="Cette demande est trop grosse.")
        case UnreadablePostError():
            return Refusal("invalid", en="The request was cut short.", fr="La demande a été interrompue.")
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", error)
            return unavailable()
    return None


def _faults(path: str, detail: Any) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _faults(f"{path}.{key}" if path else str(key), inner)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _faults(path, inner)
    else:
        yield path or "body", str(detail)
