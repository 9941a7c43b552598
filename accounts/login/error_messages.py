"""Our own messages for allauth's errors. Its format and its codes stay."""

from typing import Any

from django.utils.translation import gettext_lazy as _

MESSAGES = {
    "required": _("This can’t be left empty."),
    "username_password_mismatch": _("The username or the password is wrong."),
    "incorrect_password": _("That’s not your password."),
    "enter_current_password": _("That’s not your password."),
    "password_too_short": _("A password needs at least 8 characters."),
    "password_too_common": _("This password is too easy to guess. Try three words that don’t go together."),
    "email.invalid": _("This doesn’t look like an e-mail address."),
    "duplicate_email": _("This is already your address."),
    "email_taken": _("Another account has this address."),
    "unknown_email": _("This is not one of your addresses."),
    "cannot_remove_primary_email": _("First remove the address that is waiting to be confirmed."),
    "unverified_primary_email": _("Confirm this address first."),
    "invalid_or_expired_key": _("This link is too old, or has been used. Ask for a new one."),
    "incorrect_code": _("This passkey is not known here. Try again, or use your password."),
}
MESSAGES["invalid_password_reset"] = MESSAGES["invalid_or_expired_key"]


def reworded(error: dict[str, Any]) -> dict[str, Any]:
    message = MESSAGES.get(f"{error.get('param')}.{error['code']}") or MESSAGES.get(error["code"])
    return {**error, "message": str(message)} if message else error
