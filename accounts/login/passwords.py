"""Checking and replacing passwords, within the limits on guessing."""

from collections.abc import Sequence
from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib.auth.backends import ModelBackend
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import codes, credentials
from accounts.login.addresses import tidy_address
from accounts.models import Credential, Player, User
from core import rate_limits
from core.errors import ApiError
from core.names import name_key
from core.rate_limits import address_of

MAX_PASSWORD = 256


def owner_among(users: Sequence[User], password: str, *, login: str, address: str) -> User | None:
    """Counts a wrong password against the name that was typed, so unknown names behave like real ones."""
    name = credentials.hashed(name_key(tidy_address(login)).removeprefix("@"))
    counters = {"wrong_password": f"{name} {address}", "wrong_password_anywhere": name}
    for counter in counters.items():
        rate_limits.check_failures(*counter)
    if not users:
        User().set_password(password)  # So that an unknown name takes as long as a known one.
    for user in users:
        if user.check_password(password):
            return user
    for counter in counters.items():
        rate_limits.check_rate(*counter)
    return None


class Backend(ModelBackend):
    """Takes a username in any case and Unicode form, or a verified e-mail address in its place."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **more: Any,
    ) -> User | None:
        if not (username and password) or max(len(username), len(password)) > MAX_PASSWORD:
            return None
        verified = EmailAddress.objects.filter(email=tidy_address(username), verified=True)
        # One account's username may be another's address.
        found = [User.objects.named(username), User.objects.filter(id__in=verified.values("user")).first()]
        users = [user for user in dict.fromkeys(found) if user]
        address = address_of(request) if request else ""
        user = owner_among(users, password, login=username, address=address)
        return user if user and self.user_can_authenticate(user) else None


def confirm(player: Player, password: str | None, address: str) -> None:
    """Asks for the password before a step that can't be undone. A guest has none, and passes."""
    if player.user and player.user.has_usable_password():
        require(player.user, password, address)


def require(user: User, password: str | None, address: str) -> None:
    if not password:
        raise ApiError("invalid", _("Confirm with your password."), field="password")
    if not owner_among([user], password, login=user.username, address=address):
        raise ApiError("forbidden", _("That’s not your password."), field="password")


def replace(user: User, password: str, *, keeping: Credential | None = None, recovery_code: str = "") -> None:
    """Sets a new password, and ends every way in but the browser or the recovery code that asked for it.

    Whoever knew the old password may have added a passkey, a code, or an address still to confirm.
    """
    user.set_password(password)  # Slow by design, so it comes before the database is locked.
    with transaction.atomic():
        Authenticator.objects.filter(user=user).delete()
        addresses = EmailAddress.objects.filter(user=user)
        addresses.filter(verified=False).delete()
        user.email = addresses.values_list("email", flat=True).first() or ""
        user.save(update_fields=["password", "email"])
        if player := Player.objects.filter(user=user).first():
            credentials.revoke_others(player.id, keeping=keeping)
            if recovery_code:
                codes.keep_only_recovery_code(player.id, recovery_code)
            else:
                codes.drop_recovery_code(player)
