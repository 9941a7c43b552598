"""Decides which of the addresses that players supply the server may connect to."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.conf import settings

from core.host_names import as_in_url

NAT64 = ip_network("64:ff9b::/96")
# Tunnels and special uses. Some releases of Python take these for public.
SPECIAL = [
    ip_network(network)
    for network in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20", "fec0::/10")
]


class Target(NamedTuple):
    secure: bool
    host: str
    port: int
    path: str  # With its query.
    login: str  # "user:password", or empty.

    @property
    def origin(self) -> str:
        port = "" if self.port == (443 if self.secure else 80) else f":{self.port}"
        return f"{'https' if self.secure else 'http'}://{as_in_url(self.host)}{port}"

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
    """An IPv6 address that stands for an IPv4 one is judged as that one."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in NAT64):
        address = IPv4Address(address.packed[-4:])
    special = address.is_reserved or address.is_multicast or any(address in network for network in SPECIAL)
    return address.is_global and not special
