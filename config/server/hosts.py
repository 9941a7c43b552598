"""Does the work of ALLOWED_HOSTS, for names that change while the site runs."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

from config.server.errors import View
from config.server.request_body import Application
from core.live_settings import live


def is_known(host: str) -> bool:
    return _is_among(host, (*settings.GIVEN_HOSTS, *live.OWN_HOSTS), (*live.NAME_URLS, *live.TUNNEL_URLS))


@lru_cache(16)
def _is_among(host: str, names: tuple[str, ...], urls: tuple[str, ...]) -> bool:
    """The names are part of the cache's key, so that a change counts at once."""
    return validate_host(
        split_domain_port(host)[0], [*names, *(urlsplit(url).hostname or "" for url in urls)]
    )


def refuse_unknown_hosts(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_known(host := request.get_host()):
            raise DisallowedHost(f"Invalid HTTP_HOST header: {host!r}.")
        return view(request)

    return middleware


def refuse_sockets_of_unknown_hosts(application: Application) -> Application:
    async def middleware(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if is_known(dict(scope["headers"]).get(b"host", b"").decode("latin-1")):
            await application(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    return middleware
