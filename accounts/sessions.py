"""Logs browsers in and out. A session's credential says who it is, and Django's user is kept in step."""

import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts import credentials
from accounts.merging import merge
from accounts.models import Player, User
from accounts.schemas import MeMessage
from core import pubsub
from core.i18n import current_language
from core.names import tidy_name

PROVED_AT = "proved_at"
ALLAUTH_RECORDS = "account_authentication_methods"


def log_in_as(request: HttpRequest, player: Player) -> None:
    """Logs this browser in as `player`. If it was a guest, that guest is merged into `player`."""
    current = credentials.from_session(request.session)
    if current and current.player_id == player.id:
        return
    if current and current.player.is_guest:
        # The guest's other devices and codes are revoked: their holders have not proved to be `player`.
        current.link_codes.all().delete()
        guest, current.player = current.player, player
        current.save(update_fields=["player"])
        merge(guest, into=player)
        pubsub.close_sockets(current.id)
        request.session.cycle_key()
        return
    if current:
        credentials.revoke(current.player.credentials.filter(id=current.id))
    request.session.pop(PROVED_AT, None)
    credentials.open_session(request, player)


@transaction.atomic
def on_login(request: HttpRequest, user: User, **signal: Any) -> None:
    current = credentials.from_session(request.session)
    if player := Player.objects.filter(user=user).first():
        log_in_as(request, player)
    elif not (current and Player.objects.filter(id=current.player_id, user=None).update(user=user)):
        log_in_as(request, create_player(user))
    elif current:
        pubsub.publish_on_commit(current.player_id, MeMessage())
    request.session[PROVED_AT] = time.time()
    # Sessions outlive an erased account, so they hold no name.
    for record in request.session.get(ALLAUTH_RECORDS, []):
        record.pop("username", None)


def on_logout(request: HttpRequest, **signal: Any) -> None:
    if current := credentials.from_session(request.session):
        credentials.revoke(current.player.credentials.filter(id=current.id))


def create_player(user: User) -> Player:
    return Player.objects.create(user=user, name=tidy_name(user.username), language=current_language())


def sync_user(request: HttpRequest, *, log_in: bool) -> None:
    """Logs out the user of a revoked browser. With `log_in`, also logs in one that came by a code.

    Unlike Django's `login`, it keeps the session's key, which other requests under way are using.
    """
    session = request.session
    current = credentials.from_session(session)
    user = current.player.user if current else None
    if user and (log_in or session.get(auth.SESSION_KEY) == str(user.pk)):
        wanted = {
            auth.SESSION_KEY: str(user.pk),
            auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
            auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
        }
        if any(session.get(key) != value for key, value in wanted.items()):
            session.update(wanted)
    else:
        session.pop(auth.SESSION_KEY, None)
        session.pop(PROVED_AT, None)


def proved_within(request: HttpRequest, seconds: float) -> bool:
    """Whether this browser gave a password or a passkey that recently. A code is no such proof."""
    return time.time() - float(request.session.get(PROVED_AT, 0)) < seconds


def keep_session_cookie(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Stops Django from deleting an unknown session's cookie, which a parallel login may have replaced."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if not request.session.modified:
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return response

    return middleware
