"""Confirming an address needs proof of the account too, because a mistyped address is a stranger's."""

from typing import Any

from allauth.account.models import EmailConfirmationHMAC
from django.http import HttpRequest

from accounts import credentials
from accounts.login import passwords
from core.rate_limits import address_of

ROUTE = "auth/email/verify"


def require_proof(request: HttpRequest, body: dict[str, Any]) -> None:
    """The browser is logged in as the account, or gives its password. allauth refuses a bad key."""
    if confirmation := EmailConfirmationHMAC.from_key((body.get("key") or "").strip()):
        user = confirmation.email_address.user
        if user.pk != _account_id(request):
            passwords.require(user, body.get("password"), address_of(request))


def without_strangers_account(request: HttpRequest, answer: dict[str, Any]) -> dict[str, Any]:
    """A username is free text, and half of a login. Only its owner is shown it."""
    if answer["data"]["user"]["id"] != _account_id(request):
        del answer["data"]["user"]
    return answer


def _account_id(request: HttpRequest) -> int | None:
    current = credentials.from_session(request.session)
    return current.player.user_id if current else None
