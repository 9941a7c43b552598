"""Which of a proxy's headers are believed.

A proxy that does not set X-Forwarded-For passes on the client's own, and nothing tells the two apart. So that
header counts only from a proxy that the host has named, or from a tunnel that replaced a false one when
it was checked. A false X-Forwarded-Proto harms only its sender.
"""

import logging
from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.server.logs import log_once
from config.server.request_body import Application
from core.live_settings import live

logger = logging.getLogger(__name__)

# As a socket gives them. A name, such as localhost, is never a peer.
LOOPBACK_PEERS = {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
SECURE_SCHEMES = {"http": "https", "websocket": "wss"}
ADVICE = (
    "All players count as one address in the rate limits. If the proxy on this machine sets"
    " X-Forwarded-For, as Caddy does, set TABLEE_TRUSTED_PROXIES=127.0.0.1,::1."
)


def in_both_forms(networks: list[str]) -> list[str]:
    """A server that listens on IPv6 sees an IPv4 address as ::ffff:a.b.c.d."""
    ipv4 = [network for network in map(ip_network, networks) if network.version == 4]
    return [*networks, *(f"::ffff:{one.network_address}/{96 + one.prefixlen}" for one in ipv4)]


def is_trusted(scope: dict[str, Any]) -> bool:
    """Whether this peer may say that a request came by HTTPS."""
    peer = (scope.get("client") or [""])[0]
    if settings.TRUSTED_PROXIES and peer:
        return any(ip_address(peer) in ip_network(one) for one in in_both_forms(settings.TRUSTED_PROXIES))
    return peer in {*LOOPBACK_PEERS, settings.HOST}


def https_origin(scope: dict[str, Any]) -> str:
    host: bytes = dict(scope["headers"]).get(b"host", b"")
    return f"https://{host.decode('latin-1').lower()}"


def forwarded_client(scope: dict[str, Any]) -> str | None:
    """The last address of X-Forwarded-For, which is the one that the nearest proxy adds."""
    listed = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    try:
        return str(ip_address(listed.decode("latin-1").rpartition(",")[2].strip()))
    except ValueError:
        return None


def read_forwarded_headers(application: Any) -> Application:
    if settings.TRUSTED_PROXIES:
        return ProxyHeadersMiddleware(application, in_both_forms(settings.TRUSTED_PROXIES))

    async def middleware(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if live.HTTPS and is_trusted(scope) and (b"x-forwarded-proto", b"https") in scope["headers"]:
            scope["scheme"] = SECURE_SCHEMES[scope["type"]]
            if not live.TUNNEL_NAMES_CLIENTS:
                log_once(logger.warning, ADVICE)
            elif [https_origin(scope)] == live.TUNNEL_URLS[:1] and (client := forwarded_client(scope)):
                scope["client"] = (client, 0)
        await application(scope, receive, send)

    return middleware
