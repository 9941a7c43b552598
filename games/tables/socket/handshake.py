"""Finds out who is opening a socket."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs

from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from accounts import credentials, screens
from accounts.models import Credential
from accounts.session_store import SessionStore
from core import rate_limits
from core.errors import not_authenticated
from core.live_settings import live
from core.names import tidy_id
from games.models import Table
from games.tables.loaded import no_such_table


@dataclass(slots=True)
class Caller:
    """A player, or with no `player_id` someone who only has a watch link."""

    player_id: str | None
    credential_id: str | None
    language: str
    watch_code: str | None
    reader_id: str | None  # Who is logged in, even on a socket that only watches. Their blocks apply.


def identify(scope: Any) -> Caller:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if codes := _query(scope).get("watch"):
        rate_limits.check_rate("socket", rate_limits.network_of((scope.get("client") or [""])[0]))
        watched_seq(code := tidy_id(codes[0]))
        known = _credential(scope, headers)
        language = _language(headers.get("accept-language", ""))
        return Caller(None, None, language, code, known.player_id if known else None)
    if not (credential := _credential(scope, headers)):
        raise not_authenticated()
    rate_limits.check_rate("socket", credential.player_id)
    return Caller(credential.player_id, credential.id, credential.player.language, None, credential.player_id)


def is_still_logged_in(caller: Caller) -> bool:
    return credentials.usable().filter(id=caller.credential_id or "", player=caller.player_id or "").exists()


def watched_seq(code: str) -> int:
    """The `seq` of the table that has this watch code. Raises if there is none."""
    tables = Table.objects.filter(watch_code=code if code.isalnum() else "")
    if (seq := tables.values_list("seq", flat=True).first()) is None:
        raise no_such_table()
    return seq


def _credential(scope: Any, headers: dict[str, str]) -> Credential | None:
    """A cookie counts only from our own origin, because a browser sends it for any site's page."""
    if credentials.claims_token(headers.get("authorization", "")):
        return credentials.from_header(headers["authorization"])
    own_origin = f"{scope['scheme'].replace('ws', 'http')}://{headers.get('host')}"
    if headers.get("origin") not in (own_origin, live.PUBLIC_URL):
        return None
    if "screen" in _query(scope):
        return credentials.of_screen(screens.token_in(scope["cookies"]))
    return credentials.from_session(SessionStore.of_browser(scope["cookies"]))


def _query(scope: Any) -> dict[str, list[str]]:
    query: str = scope["query_string"].decode("latin-1")
    return parse_qs(query)


def _language(accepted: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accepted
    return get_language_from_request(request)
