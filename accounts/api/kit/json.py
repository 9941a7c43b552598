"""JSON in and out, for routes and for the socket."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer

from accounts.refusals import Refusal

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16

# The hook turns Django's lazy and DRF's annotated strings into plain ones.
encode = msgspec.json.Encoder(enc_hook=str).encode


def read_object(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_BYTES:
        raise Refusal("too_large", en="A message is at most 64 kB.", fr="Un message fait 64 ko au plus.")
    try:
        data = msgspec.json.decode(raw)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise Refusal(
            "invalid", en=f"This is not valid JSON ({error}).", fr=f"Ce n’est pas du JSON valide ({error})."
        ) from None
    if not isinstance(data, dict):
        raise Refusal("invalid", en="Send a JSON object.", fr="Il faut envoyer un objet JSON.")
    if raw.count(b"[") + raw.count(b"{") > MAX_DEPTH and _deeper_than(MAX_DEPTH, data):
        raise _too_deep()
    return data


def _deeper_than(depth: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, item) for item in inside)


def _too_deep() -> Refusal:
    return Refusal(
        "invalid",
        en=f"JSON may be nested {MAX_DEPTH} levels deep at most.",
        fr=f"Le JSON peut avoir {MAX_DEPTH} niveaux au plus.",
    )


class Parser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        return read_object(stream.read(MAX_BYTES + 1))


class Renderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)
