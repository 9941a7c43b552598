from typing import Any

from django.middleware.csrf import get_token
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from accounts import credentials
from accounts.refusals import Refusal


class CredentialAuthentication(SessionAuthentication):
    """A bearer token, or else a browser's session with its CSRF check, guests included."""

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        # A proxy's own Basic header is not ours to judge.
        if (header := request.META.get("HTTP_AUTHORIZATION", "")).lower().lstrip().startswith("bearer"):
            if not (credential := credentials.from_header(header)):
                raise Refusal(
                    "not_authenticated",
                    en="This token is unknown, or was revoked.",
                    fr="Ce jeton est inconnu, ou a été révoqué.",
                )
            return request._request.user, credential
        if "CSRF_COOKIE" not in request.META:
            get_token(request._request)
        if not (credential := credentials.from_session(request.session)):
            return None
        try:
            self.enforce_csrf(request)
        except PermissionDenied:
            raise Refusal(
                "forbidden",
                en="This request failed the CSRF check. Reload the page and try again.",
                fr="Cette demande a échoué au contrôle CSRF. Recharge la page et réessaie.",
            ) from None
        return request._request.user, credential
