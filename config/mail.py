"""The mail settings, read from the environment. docs/settings.md describes each."""

import os
import re
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.utils import formataddr, unquote
from typing import Annotated, Any
from urllib import parse

from django.core.exceptions import ImproperlyConfigured
from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import NoDecode

from config.environment import Variables, to_host

USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465, "smtps": 465}
NAME_THEN_ADDRESS = re.compile(r"(?P<name>.*)<(?P<address>[^<>]*)>")
ADDRESS_THEN_NAME = re.compile(r"(?P<address>\S*)(?:\s+\((?P<name>.*)\))?")


def host_of(parts: parse.SplitResult) -> str:
    return to_host((parts.hostname or "").removesuffix(".").encode("idna").decode())


def to_server(url: str) -> dict[str, Any]:
    """The login is split off first, because urlsplit would misread a password that holds [ ] / ? or #."""
    scheme, _, rest = url.partition("://")
    login, _, place = rest.rpartition("@")
    user, _, password = login.partition(":")
    scheme, parts = scheme.lower(), parse.urlsplit(f"//{place}")
    if scheme not in USUAL_PORTS or parts.port == 0 or parts.netloc != place.rstrip("/"):
        raise ValueError
    port = parts.port or USUAL_PORTS[scheme]
    # Providers say "SMTPS" for either kind of TLS. The standard ports tell which (RFC 8314).
    tls_at_once = port == 465 or scheme == "smtp+ssl" or (scheme == "smtps" and port not in (25, 587))
    return {
        "EMAIL_HOST": host_of(parts),
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": parse.unquote(user, errors="surrogateescape"),
        "EMAIL_HOST_PASSWORD": parse.unquote(password, errors="surrogateescape"),
        "EMAIL_USE_SSL": tls_at_once,
        "EMAIL_USE_TLS": not tls_at_once and scheme != "smtp",
    }


def to_sender(text: str) -> str:
    """A From header. The name may hold commas and other marks that the standard wants quoted."""
    if not (found := NAME_THEN_ADDRESS.fullmatch(text) or ADDRESS_THEN_NAME.fullmatch(text)):
        raise ValueError
    mailbox, _, domain = found["address"].strip().rpartition("@")
    try:
        address = Address(addr_spec=f"{mailbox}@{domain.encode('idna').decode()}")
    except (HeaderParseError, IndexError):
        raise ValueError from None
    return formataddr((unquote(" ".join((found["name"] or "").split())), address.addr_spec))


class MailVariables(Variables):
    EMAIL_URL: Annotated[dict[str, Any], NoDecode, BeforeValidator(to_server)] = Field(
        default={}, repr=False, description="an address like smtp+tls://user@host:587, with nothing after it"
    )
    TABLEE_MAIL_FROM: Annotated[str, AfterValidator(to_sender)] = Field(
        default="", description="one e-mail address, which may follow a name, like Tablée <me@example.org>"
    )


def django_settings(public_host: str) -> dict[str, Any]:
    env = MailVariables.read()
    server = dict(env.EMAIL_URL)
    # Not a field, since those lose their spaces and quotes.
    if password := os.environ.get("TABLEE_MAIL_PASSWORD", "").rstrip("\r\n"):
        server["EMAIL_HOST_PASSWORD"] = password
    if server.get("EMAIL_HOST_PASSWORD") and not server.get("EMAIL_HOST_USER"):
        raise ImproperlyConfigured(
            "A password or TABLEE_MAIL_PASSWORD needs a login in EMAIL_URL, like smtp+tls://user@host:587."
        )
    domain = f"[IPv6:{public_host}]" if ":" in public_host else public_host
    return server | {
        "EMAIL_BACKEND": "core.outgoing.smtp.Backend",
        "DEFAULT_FROM_EMAIL": env.TABLEE_MAIL_FROM or formataddr(("Tablée", f"tablee@{domain}")),
    }
