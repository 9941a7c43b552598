from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.utils import translation
from django.utils.functional import cached_property
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS, AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import admission, epoch, idempotency, screens
from accounts.appearance import Reader
from accounts.models import Credential, Player
from core.api.fields import BodySerializer, QuerySerializer
from core.api.headers import header
from core.errors import not_authenticated
from core.guessing import Guesser
from core.rate_limits import address_of


class ApiView(GenericAPIView[Any]):
    # The base of every route. Its parser, permission, throttle and pagination are in `REST_FRAMEWORK`.
    # It has no docstring, which the schema would give to each route that lacks one.

    page_size = 50
    # For each method, the rates of `config/rates.py` that a call counts against.
    throttle_scopes: dict[str, list[str]] = {}
    # False where a repeat is harmless anyway, or where the caller's credential changes.
    takes_idempotency_key = True
    _attempt: idempotency.Attempt | None = None

    @property
    def credential(self) -> Credential:
        if not isinstance(self.request.auth, Credential):
            raise not_authenticated()
        return self.request.auth

    @property
    def player(self) -> Player:
        return self.credential.player

    @property
    def visitor(self) -> Player | None:
        """The caller of a public route, if known."""
        return self.player if self.request.auth else None

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.visitor.id if self.visitor else None)

    @property
    def address(self) -> str:
        return address_of(self.request._request)

    @property
    def guesser(self) -> Guesser:
        return Guesser.of(self.request._request, self.visitor.id if self.visitor else None)

    def body(self, serializer: type[BodySerializer]) -> dict[str, Any]:
        return serializer.read(self.request)

    def query(self, serializer: type[QuerySerializer]) -> dict[str, Any]:
        return serializer.read(self.request)

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        return list(super().paginate_queryset(queryset) or [])

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store", epoch.HEADER: epoch.current()}

    def perform_authentication(self, request: Request) -> None:
        if request.auth and header(request, "Accept-Language") is None:
            translation.activate(self.player.language)
        if request.auth and self.player.is_screen:
            screens.require_allowed(self._route)
        if (
            request.auth
            and not admission.is_admitted(self.player)
            and AllowAny not in self.permission_classes
        ):
            admission.require_allowed(request, self._route, self.player, self.guesser)

    @property
    def _route(self) -> str:
        """Such as "GET tables/<slug:id>/"."""
        match, method = self.request.resolver_match, self.request.method
        return (
            f"{'GET' if method == 'HEAD' else method} {match.route.removeprefix('api/v1/') if match else ''}"
        )

    def check_throttles(self, request: Request) -> None:
        """The last step before the handler. A repeat is answered first, so that it counts against no rate."""
        if request.method in SAFE_METHODS or request.method not in self.allowed_methods:
            super().check_throttles(request)
            return
        epoch.check(header(request, epoch.HEADER))
        attempt = None
        if self.takes_idempotency_key and request.auth and header(request, idempotency.HEADER) is not None:
            attempt = idempotency.Attempt(request._request, request.data, self.credential)
            attempt.stop_if_repeated()
        super().check_throttles(request)
        request.data  # noqa: B018 - a malformed body is refused even where none is needed.
        if attempt:
            attempt.begin()
            self._attempt = attempt

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        if self._attempt:
            self._attempt.finish(response.status_code, response.data)
        return super().finalize_response(request, response, *args, **kwargs)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, idempotency.Repeated):
            return Response(exc.data, status=exc.status, headers=exc.headers)
        if isinstance(exc, IntegrityError | ObjectDoesNotExist) and self._caller_vanished():
            exc = not_authenticated()
        return super().handle_exception(exc)

    def _caller_vanished(self) -> bool:
        """Whether the caller was erased, merged or revoked during this request."""
        if not isinstance(caller := self.request.auth, Credential):
            return False
        return not Credential.objects.filter(id=caller.id, player=caller.player_id).exists()
