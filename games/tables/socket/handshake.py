"""Tells whose socket this is."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.http.cookie import parse_cookie

from accounts import credentials
from accounts.models import Credential
from core import rate_limits
from core.errors import not_authenticated
from core.rate_limits import network_of
from games.models import Table
from games.tables import queries
from games.tables.loaded import no_such_table


@dataclass(slots=True)
class Caller:
    """A player, or with no `player_id` someone who only has a watch link."""

    player_id: str | None
    credential_id: str | None
    language: str
    watch_code: str | None


def identify(scope: dict[str, Any]) -> Caller:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    code = parse_qs(scope.get("query_string", b"").decode("latin-1")).get("watch", [None])[0]
    if code is not None:
        rate_limits.check_rate("socket", network_of((scope.get("client") or [""])[0]))
        watched_seq(code)
        return Caller(None, None, "fr" if headers.get("accept-language", "").startswith("fr") else "en", code)
    if not (credential := _credential(headers, scope.get("scheme", "ws"))):
        raise not_authenticated()
    rate_limits.check_rate("socket", credential.player_id)
    return Caller(credential.player_id, credential.id, credential.player.language, None)


def _credential(headers: dict[str, str], scheme: str) -> Credential | None:
    """A token needs no origin. A cookie does, since a browser sends it for any page that asks."""
    if headers.get("authorization", "").lower().startswith("bearer"):
        return credentials.from_header(headers["authorization"])
    own_origin = f"{scheme.replace('ws', 'http')}://{headers.get('host')}"
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    if headers.get("origin") not in (own_origin, settings.PUBLIC_URL) or not key.isalnum():
        return None
    return credentials.from_session(import_module(settings.SESSION_ENGINE).SessionStore(key))


def still_valid(caller: Caller) -> bool:
    return Credential.objects.filter(id=caller.credential_id or "", player=caller.player_id or "").exists()


def watched_seq(code: str) -> int:
    tables = Table.objects.filter(watch_code=code if code.isalnum() else "")
    if (seq := tables.values_list("seq", flat=True).first()) is None:
        raise no_such_table()
    return seq


def seq_for(caller: Caller, table_id: str) -> int | None:
    """A table's `seq`, if the caller sits at it or watches it."""
    for loaded in queries.load_many([table_id]):
        watches = caller.watch_code is not None and caller.watch_code == loaded.table.watch_code
        if watches or caller.player_id in loaded.member_ids:
            return loaded.table.seq
    return None
