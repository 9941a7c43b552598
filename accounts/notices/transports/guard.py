"""Decides which of the addresses that players supply the server may connect to."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.conf import settings


class Target(NamedTuple):
    secure: bool
    host: str
    port: int
    path: str  # With its query.
    login: str  # "user:password", or empty.

    @property
    def origin(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.port == (443 if self.secure else 80) else f":{self.port}"
        return f"{'https' if self.secure else 'http'}://{host}{port}"

    @property
    def listed(self) -> bool:
        """Whether it is in TABLEE_PRIVATE_RECEIVERS."""
        return any(
            host == self.host and port in (None, self.port) for host, port in settings.PRIVATE_RECEIVERS
        )


def parse(url: str) -> Target:
    """Raises ValueError unless `url` is a whole web address. Checks and requests both use the result."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("not a web address")
    if not url.isprintable() or " " in url or "\\" in url or "%" in parts.hostname:
        raise ValueError("stray characters")
    secure = parts.scheme == "https"
    return Target(
        secure=secure,
        host=parts.hostname.encode("idna").decode(),
        port=parts.port or (443 if secure else 80),
        path=(parts.path or "/") + (f"?{parts.query}" if parts.query else ""),
        login=unquote(f"{parts.username}:{parts.password or ''}") if "@" in parts.netloc else "",
    )


def is_refused_without_lookup(target: Target) -> bool:
    """A form gives these refusals at once. The others come when a request is sent."""
    if target.listed:
        return False
    if not settings.PUBLIC_RECEIVERS:
        return True
    try:
        return not is_public(ip_address(target.host))
    except ValueError:
        return target.host.rstrip(".").rpartition(".")[2] in ("localhost", "local")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    """requests_hardened accepts IPv6's site-local and reserved ranges, which can lead to IPv4 hosts."""
    site_local = isinstance(address, IPv6Address) and address.is_site_local
    return address.is_global and not (address.is_reserved or address.is_multicast or site_local)
