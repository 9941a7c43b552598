"""The addresses of this site, and which of them a browser should move to.

From the one that lasts least: the machine's number, its name on the home network, the tunnel.
"""

from urllib.parse import urlsplit

from django.http import HttpRequest

from core.host_names import THIS_MACHINE
from core.live_settings import live


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host().lower()}"


def is_this_machine(origin: str) -> bool:
    return urlsplit(origin).hostname in THIS_MACHINE


def better_than(origin: str) -> list[str]:
    """The best comes first. None is less safe than `origin`: nobody goes from HTTPS to HTTP."""
    tunnel = [url for url in live.TUNNEL_URLS[:1] if url != origin]
    return tunnel + (live.NAME_URLS[:1] if origin == live.HOME_URL else [])


def others_than(origin: str) -> list[str]:
    """Where else a phone can try, the likeliest to answer at home first."""
    if not (lasting := live.NAME_URLS[:1] + live.TUNNEL_URLS[:1]):
        return []
    return [url for url in [live.HOME_URL, *lasting] if url != origin and not is_this_machine(url)]


def for_links(origin: str) -> str | None:
    """None if `origin` will do. Not every phone resolves the name, so links go by number or by the tunnel."""
    is_private = is_this_machine(origin) or origin in live.NAME_URLS
    return live.PUBLIC_URL if is_private or live.TUNNEL_URLS else None
