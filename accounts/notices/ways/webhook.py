"""A player's own webhook. Whatever people typed arrives as text: no markup, link or mention comes of it."""

import re
import secrets
from base64 import b64encode
from html import escape
from typing import Any
from urllib.parse import urlsplit

import msgspec
from django.utils import timezone
from standardwebhooks import Webhook

from accounts.notices.letters import Letter, clip
from accounts.notices.models import Destination, Format
from accounts.notices.ways import guard, request

JSON = {"Content-Type": "application/json"}
NTFY_TOPIC = re.compile(r"[-_A-Za-z0-9]{1,64}")
DISCORD_SUPPRESS_EMBEDS = 4


def guess_format(url: str) -> Format:
    labels = guard.parse(url).host.split(".")
    if labels[-2:] in (["discord", "com"], ["discordapp", "com"]):
        return Format.DISCORD
    if labels[-2:] == ["slack", "com"]:
        return Format.SLACK
    return Format.NTFY if "ntfy" in labels else Format.JSON


def names_a_topic(url: str) -> bool:
    return bool(NTFY_TOPIC.fullmatch(_ntfy_parts(url)[1]))


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(24)).decode()}"


def send(destination: Destination, letter: Letter) -> None:
    url, headers = destination.url, JSON
    match Format(destination.format):
        case Format.NTFY:
            url, topic = _ntfy_parts(url)
            body = msgspec.json.encode(_ntfy(letter, topic))
        case Format.DISCORD:
            body = msgspec.json.encode(_discord(letter))
        case Format.SLACK:
            body = msgspec.json.encode(_slack(letter))
        case Format.JSON:
            body = msgspec.json.encode(_plain(letter))
            headers = JSON | _signature(destination.secret, letter.id, body)
    request.send(url, body, headers)


def clear(destination: Destination, letter_id: str) -> None:
    """Takes a notification off the phone. Only ntfy can."""
    parts = urlsplit(destination.url)
    url = parts._replace(path=f"{parts.path.rstrip('/')}/{letter_id}/clear").geturl()
    request.send(url, b"", {}, method="PUT")


def _ntfy_parts(url: str) -> tuple[str, str]:
    """ntfy takes JSON at its root, with the topic inside."""
    parts = urlsplit(url)
    root, _, topic = parts.path.rstrip("/").rpartition("/")
    return parts._replace(path=f"{root}/").geturl(), topic


def _ntfy(letter: Letter, topic: str) -> dict[str, Any]:
    return {
        "topic": topic,
        "title": letter.title,
        "message": clip(letter.body, 900),
        "click": letter.url,
        "sequence_id": letter.id,
    }


def _discord(letter: Letter) -> dict[str, Any]:
    def literal(text: str) -> str:
        return re.sub(r"([\\*_~`|<>\[\]#@:-])", r"\\\1", text)

    return {
        "content": f"**{literal(letter.title)}**\n{literal(clip(letter.body, 600))}\n{letter.url}",
        "allowed_mentions": {"parse": []},
        "flags": DISCORD_SUPPRESS_EMBEDS,
    }


def _slack(letter: Letter) -> dict[str, Any]:
    def literal(text: str) -> dict[str, Any]:
        return {"type": "plain_text", "text": escape(text, quote=False), "emoji": False}

    body = clip(letter.body, 500)
    return {
        "text": escape(f"{letter.title}\n{body}", quote=False),
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [
            {"type": "section", "text": literal(letter.title)},
            {"type": "section", "text": literal(body)},
            {"type": "section", "text": {"type": "mrkdwn", "text": f"<{letter.url}>"}},
        ],
    }


def _plain(letter: Letter) -> dict[str, Any]:
    data = {"title": letter.title, "body": letter.body, "url": letter.url, "notices": letter.notices}
    return {"type": "notices", "timestamp": timezone.now(), "data": data}


def _signature(secret: str, letter_id: str, body: bytes) -> dict[str, str]:
    now = timezone.now()
    return {
        "webhook-id": letter_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(letter_id, now, body),
    }
