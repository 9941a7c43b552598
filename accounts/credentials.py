"""Issues, finds and revokes API tokens and browser sessions."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import signals
from accounts.browsers import describe
from accounts.models import Credential, LinkCode, Player
from core import pubsub
from core.errors import ApiError
from core.sql import Columns

SESSION_KEY = "credential"
USE_NOTED_EVERY = timedelta(hours=1)
CREDENTIALS = Columns(Credential, player=Columns(Player))
# A credential is usable while its player's fields have these values. A suspended guest keeps theirs, for when
# the suspension is lifted.
USABLE_WHILE = {"suspended_at": None}


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    return f"tbl_{secrets.token_urlsafe(32)}"


def issue_token(player: Player, label: str = "") -> str:
    token = new_token()
    Credential.objects.create(player=player, token_hash=hashed(token), label=label)
    return token


def open_session(request: HttpRequest, player: Player) -> Credential:
    credential = Credential.objects.create(
        player=player, label=describe(request.headers.get("User-Agent", ""))
    )
    request.session.cycle_key()
    request.session[SESSION_KEY] = credential.id
    return credential


def with_twins(found: QuerySet[Credential]) -> QuerySet[Credential]:
    """These, and those that the same browser has for the same player at the site's other addresses."""
    twins = found.filter(Q(id=OuterRef("id")) | Q(browser=OuterRef("browser"), player=OuterRef("player")))
    return Credential.objects.filter(Exists(twins), player__in=found.values("player"))


@transaction.atomic
def revoke(revoked: QuerySet[Credential]) -> int:
    """Deletes these credentials, with their link codes, and closes their sockets. Returns how many."""
    ids = list(revoked.values_list("id", flat=True))
    for credential_id in ids:
        pubsub.close_sockets(credential_id)
    Credential.objects.filter(id__in=ids).delete()
    return len(ids)


@transaction.atomic
def log_out(leaving: QuerySet[Credential]) -> None:
    """Revokes browsers that nobody has disowned: they log out, or their cookies have expired."""
    signals.leaving.send(Credential, credentials=leaving)
    revoke(leaving)


@transaction.atomic
def revoke_others(player_id: str, *, keeping: Credential | None) -> None:
    """Ends every other device and token, every link code, and what they set up to receive notices."""
    LinkCode.objects.filter(issuer__player=player_id).delete()
    revoke(Credential.objects.filter(player=player_id).exclude(id=keeping.id if keeping else ""))
    signals.securing.send(Player, player_id=player_id)


def claims_token(authorization: str) -> bool:
    """Even a malformed one. Other schemes are ignored: a proxy in front may use Basic."""
    return authorization.lstrip().lower().startswith("bearer")


def bearer_token(authorization: str) -> str:
    scheme, _space, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def usable() -> QuerySet[Credential]:
    return Credential.objects.filter(**{f"player__{field}": value for field, value in USABLE_WHILE.items()})


def refuse_if_suspended(session: SessionBase) -> None:
    held = Credential.objects.filter(id=session.get(SESSION_KEY, ""))
    if SESSION_KEY in session and held.exclude(player__suspended_at=None).exists():
        raise ApiError("forbidden", _("The host of this site has suspended you. Ask them to let you back."))


def from_header(authorization: str) -> Credential | None:
    return _find("token_hash", hashed(token)) if (token := bearer_token(authorization)) else None


def of_screen(token: str) -> Credential | None:
    credential = _find("token_hash", hashed(token))
    return credential if credential and credential.player.is_screen else None


def from_session(session: SessionBase) -> Credential | None:
    return _find("id", session[SESSION_KEY]) if SESSION_KEY in session else None


def _find(column: str, value: str) -> Credential | None:
    """One that is `usable`. Every request asks, and the ORM would take longer than all the middleware."""
    credential = next(iter(CREDENTIALS.select(column, [value])), None)
    if not (credential and USABLE_WHILE.items() <= vars(credential.player).items()):
        return None
    now, closely_until = timezone.now(), credential.player.each_use_noted_until
    if now - credential.used_at > USE_NOTED_EVERY or (closely_until and now < closely_until):
        Credential.objects.filter(id=credential.id).update(used_at=now)
    return credential
