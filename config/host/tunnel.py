"""The HTTPS address that the host gave on their page."""

import re
import unicodedata
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from config.environment import to_origin
from core.errors import ApiError
from core.host_names import as_in_url
from core.live_settings import live

WITH_SCHEME = re.compile(r"https?://[^\s\"'<>«»“”‘’`|]+", re.IGNORECASE)
HOME_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa")


def to_settings(stored: dict[str, Any]) -> dict[str, Any]:
    if settings.IS_COPY:
        return {}
    url = stored["urls"][0]
    return {
        "PUBLIC_URL": url,
        "PUBLIC_HOST": urlsplit(url).hostname,
        "HTTPS": True,
        "TUNNEL_URLS": stored["urls"],
        "TUNNEL_NAMES_CLIENTS": stored["names_clients"],
    }


def to_stored(url: str, *, names_clients: bool) -> dict[str, Any]:
    """The address before this one goes on answering, so that its players can move."""
    former = [one for one in live.TUNNEL_URLS if one != url][:1]
    return {"urls": [url, *former], "names_clients": names_clients}


def read_address(typed: str) -> str:
    """From an address as people paste it, even among the other lines that Tailscale prints."""
    text = "".join(c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")
    found = sorted(WITH_SCHEME.findall(text), key=lambda url: not url.lower().startswith("https"))
    url = found[0] if found else "https://" + text.strip(" \t\r\n\"'<>«»“”‘’`(")
    try:
        parts = urlsplit(url.rstrip(".,;!)"))
        name = (parts.hostname or "").removesuffix(".")
        if "@" in parts.netloc or parts.port == 0:
            raise ValueError
        port = f":{parts.port}" if parts.port else ""
        origin = to_origin(f"https://{as_in_url(name)}{port}")
    except ValueError:
        message = _("This is not an address. It should look like https://laptop.tail1234.ts.net")
        raise ApiError("invalid", message, field="address") from None
    # Browsers would be told to use HTTPS for that name, and could no longer reach it at home.
    is_number = ":" in name or name.rpartition(".")[2].isdecimal()
    if is_number or "." not in name or name.endswith(HOME_ENDINGS) or name in live.OWN_HOSTS:
        message = _("This address works only at home. Give the one that the tunnel shows, with https.")
        raise ApiError("invalid", message, field="address")
    if parts.scheme != "https":
        message = _("This address starts with http. Give the tunnel’s address that starts with https.")
        raise ApiError("invalid", message, field="address")
    return origin
