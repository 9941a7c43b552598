from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.db.models import QuerySet
from django.utils import translation
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.authentication import CredentialAuthentication
from accounts.models import Credential, Player
from core.api.errors import handle_exception
from core.api.fields import BodySerializer, QuerySerializer
from core.api.json import Parser, Renderer
from core.api.pagination import PageQuery
from core.errors import not_authenticated
from core.rate_limits import network_of

Row = TypeVar("Row")


class AlwaysJSON(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class ApiView(APIView):
    public = False  # Otherwise the caller must be a player.
    authentication_classes = [CredentialAuthentication]
    permission_classes = []
    parser_classes = [Parser]
    renderer_classes = [Renderer]
    content_negotiation_class = AlwaysJSON
    metadata_class = None

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {"Allow": ", ".join(self.allowed_methods), "Cache-Control": "no-store"}

    def get_exception_handler(self) -> Any:
        return handle_exception

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, IntegrityError | ObjectDoesNotExist) and self._caller_vanished():
            exc = not_authenticated()
        return super().handle_exception(exc)

    def _caller_vanished(self) -> bool:
        """Whether the caller was erased, merged or revoked during this request."""
        if not isinstance(caller := self.request.auth, Credential):
            return False
        return not Credential.objects.filter(id=caller.id, player=caller.player_id).exists()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method not in self.allowed_methods:
            return
        if not (self.public or request.auth):
            raise not_authenticated()
        if request.auth and "HTTP_ACCEPT_LANGUAGE" not in request.META:
            translation.activate(self.player.language)
        if request.method not in SAFE_METHODS:
            request.data  # noqa: B018 - a bad body is refused even where none is needed.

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

    @property
    def address(self) -> str:
        return network_of(self.request.META.get("REMOTE_ADDR", ""))

    def body(self, shape: type[BodySerializer]) -> dict[str, Any]:
        return dict(_checker(shape).run_validation(dict(self.request.data)))

    def query(self, shape: type[QuerySerializer]) -> dict[str, Any]:
        given = {key: value for key, value in self.request.query_params.items() if value}
        return dict(_checker(shape).run_validation(given))

    def next_url(self, parameter: str, value: int | str) -> str:
        return replace_query_param(self.request.build_absolute_uri(), parameter, value)

    def paged(self, rows: Sequence[Row] | QuerySet[Any, Row], size: int = 50) -> tuple[list[Row], str | None]:
        """The rows that `PageQuery` asks for, and the address of the next ones."""
        offset = self.query(PageQuery)["offset"]
        found = list(rows[offset : offset + size + 1])
        return found[:size], self.next_url("offset", offset + size) if len(found) > size else None


@cache
def _checker(shape: type[BodySerializer | QuerySerializer]) -> BodySerializer | QuerySerializer:
    """Making a serializer copies all of its fields. Validating keeps nothing in it, so one serves all."""
    return shape()
