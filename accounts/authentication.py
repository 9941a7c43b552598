from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from accounts import credentials, screens
from core.api.headers import header
from core.errors import ApiError

COOKIE_NOTE = "Each site has its own eight characters in place of SITE."


class CredentialAuthentication(SessionAuthentication):
    """A bearer token, or else a browser's session with its CSRF check, guests included."""

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        if (given := header(request, "Authorization")) and credentials.claims_token(given):
            if not (credential := credentials.from_header(given)):
                raise ApiError("not_authenticated", _("This token is unknown, or was revoked."))
            return request._request.user, credential
        if header(request, screens.HEADER) is not None:
            credential = credentials.of_screen(screens.token_in(request.COOKIES))
            return (AnonymousUser(), credential) if credential else None
        if "CSRF_COOKIE" not in request.META:
            get_token(request._request)
        if not (credential := credentials.from_session(request.session)):
            return None
        try:
            self.enforce_csrf(request)
        except PermissionDenied:
            raise ApiError(
                "forbidden", _("This request failed the CSRF check. Reload the page and try again.")
            ) from None
        return request._request.user, credential


class CredentialScheme(OpenApiAuthenticationExtension):
    target_class = "accounts.authentication.CredentialAuthentication"
    name = ["token", "cookie"]

    def get_security_requirement(self, auto_schema: Any) -> list[dict[str, list[Any]]]:
        return [{"token": []}, {"cookie": []}]

    def get_security_definition(self, auto_schema: Any) -> list[dict[str, str]]:
        return [
            {"type": "http", "scheme": "bearer"},
            {"type": "apiKey", "in": "cookie", "name": "tablee_SITE", "description": COOKIE_NOTE},
        ]
