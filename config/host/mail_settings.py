"""The mail server that the host gave on their page: how it is typed, and the settings that it makes."""

import re
from typing import Any, Literal
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from accounts.login.addresses import tidy_address
from config import mail
from config.environment import QUOTED
from core.api.fields import tidy_line
from core.errors import ApiError

Security = Literal["starttls", "tls", "none"]
USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}
SENDER_VARIABLE = "TABLEE_MAIL_FROM"
GMAIL = "smtp.gmail.com"


class MailChoice(msgspec.Struct):
    host: str
    port: int
    security: Security
    login: str
    password: str
    sender: str  # A From header.


def sender_is_fixed() -> bool:
    return SENDER_VARIABLE in settings.GIVEN_VARIABLES


def to_settings(stored: dict[str, Any]) -> dict[str, Any]:
    chosen = MailChoice(**stored)
    return {
        "MAIL_ENABLED": True,
        "EMAIL_HOST": chosen.host,
        "EMAIL_PORT": chosen.port,
        "EMAIL_HOST_USER": chosen.login,
        "EMAIL_HOST_PASSWORD": chosen.password,
        "EMAIL_USE_SSL": chosen.security == "tls",
        "EMAIL_USE_TLS": chosen.security == "starttls",
    } | ({} if sender_is_fixed() else {"DEFAULT_FROM_EMAIL": chosen.sender})


def from_typed(typed: dict[str, Any], stored: dict[str, Any] | None) -> dict[str, Any]:
    """The value to store. With no password, that of `stored` is kept, but only for the same server."""
    host, own_port = _host_and_port(typed["host"])
    port = own_port or typed["port"] or USUAL_PORTS[typed["security"]]
    login = _unquoted(typed["login"])
    server = {"host": host, "port": port, "security": _security(typed["security"], port), "login": login}
    password = typed["password"]
    if host == GMAIL:  # Google shows an app password in four groups.
        password = "".join(password.split())
    if password and not login:
        raise ApiError("invalid", _("A password needs its login."), field="login")
    if login and not password:
        if not stored or any(stored[name] != value for name, value in server.items()):
            message = _("Type the password. A saved one is only given to the server that it was saved for.")
            raise ApiError("invalid", message, field="password")
        password = stored["password"]
    return server | {"password": password, "sender": _sender(typed["sender"] or login)}


def to_address(typed: str) -> str:
    address = tidy_address(_unquoted(typed).rpartition("<")[2].removesuffix(">"))
    try:
        validate_email(address)
    except ValidationError:
        raise ApiError("invalid", _("This doesn’t look like an e-mail address."), field="to") from None
    return address


def _unquoted(typed: str) -> str:
    return QUOTED.sub(r"\2", tidy_line(typed)).strip("«»“” ")


def _host_and_port(typed: str) -> tuple[str, int | None]:
    text = re.sub(r"\s*:\s*", ":", _unquoted(typed)).rpartition("://")[2].rstrip("/")
    try:
        parts = urlsplit(f"//{text}")
        if parts.netloc != text or "@" in text or parts.port == 0:
            raise ValueError
        return mail.host_of(parts), parts.port
    except ValueError:
        message = _("Give the name of the outgoing (SMTP) server, like smtp.example.org.")
        raise ApiError("invalid", message, field="host") from None


def _security(chosen: Security, port: int) -> Security:
    """Providers say "SSL" or "TLS" for either kind. The standard ports tell which (RFC 8314)."""
    if port == 465:
        return "tls"
    return "starttls" if chosen == "tls" and port in (25, 587) else chosen


def _sender(typed: str) -> str:
    if sender_is_fixed():
        return str(settings.DEFAULT_FROM_EMAIL)
    text = _unquoted(typed).removeprefix("mailto:")
    try:
        return mail.to_sender(text if "<" in text or " " in text else f"Tablée <{text}>")
    except ValueError:
        message = _("Give one e-mail address, which may follow a name, like Tablée <me@example.org>.")
        raise ApiError("invalid", message, field="sender") from None
