"""Writes a preview as Open Graph tags, and as the description that search engines show."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from config.network import LOOPBACK
from core.live_settings import live

SITE_PICTURE = "site"
WIDTH, HEIGHT = 1200, 630
# The files of frontend/public/previews/, which `make previews` draws, and their descriptions.
PICTURES = {
    SITE_PICTURE: _("Animals round a table with cards and coins"),
    "mantis": _("Colourful cards with mantis shrimps, on a reef"),
    "magot": _("A bag of coins, with a needle, a leaf and a stone"),
    "daily": _("A mantis shrimp cheers beside a flag"),
}


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    path: str
    picture: str = SITE_PICTURE


def origin_of(request: HttpRequest) -> str:
    """The one that the chat app has just reached. A proxy may have put a loopback address in its place."""
    reached = f"{request.scheme}://{request.get_host()}"
    is_loopback = split_domain_port(request.get_host())[0] in LOOPBACK
    return str(live.PUBLIC_URL) if is_loopback else reached


def render(preview: Preview, origin: str) -> str:
    """In the active language."""
    picture = preview.picture if preview.picture in PICTURES else SITE_PICTURE
    properties = {
        "title": preview.title,
        "description": preview.description,
        "type": "website",
        "url": origin + preview.path,
        "site_name": "Tablée",
        "locale": pgettext("Open Graph's name for this language, such as fr_FR", "en_GB"),
        "image": f"{origin}/previews/{picture}.jpg",
        "image:type": "image/jpeg",
        "image:width": WIDTH,
        "image:height": HEIGHT,
        "image:alt": PICTURES[picture],
    }
    tags = format_html_join("", '<meta property="og:{}" content="{}">', properties.items())
    description = format_html('<meta name="description" content="{}">', preview.description)
    return f'{description}{tags}<meta name="twitter:card" content="summary_large_image">'
