"""Rescue codes: someone makes one for a player who can't get in. It works once, for three days.

What a code gives depends on its kind. The app that offers a kind registers it in `KINDS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts import admission, signals
from accounts.appearance import Reader
from accounts.codes import in_groups
from accounts.credentials import hashed
from accounts.models import Player, RescueCode, lock_players
from core.api.json import Time
from core.errors import ApiError
from core.guessing import Guesser
from core.live_settings import live
from core.names import new_code, tidy_code

LENGTH = 15
LIFE = timedelta(days=3)


@dataclass(frozen=True)
class Kind:
    # (code, its player, caller): gives what the code is for, and returns who the caller logs in as. `caller`
    # is the player in this browser, if they said that the code is theirs: a guest is then merged into the
    # one returned. The code's player, its issuer and the caller are locked. An error leaves the code unused.
    give: Callable[[RescueCode, Player, Player | None], Player]
    # (code, its player): false once the issuer has lost their say.
    holds: Callable[[RescueCode, Player], bool] = lambda code, player: True
    # (code, reader): the name of its scope, such as a club's.
    place: Callable[[RescueCode, Reader], str | None] = lambda code, reader: None


KINDS: dict[str, Kind] = {}


class NewRescueCode(Struct):
    """Shown this once. `url` opens the app with the code filled in."""

    code: str
    expires_at: Time
    url: str


@transaction.atomic
def issue(player: Player, kind: str, *, issuer: Player | None = None, scope: str = "") -> NewRescueCode:
    """It replaces the player's earlier code of this kind and scope."""
    lock_players(player.id)
    code, now, same = new_code(LENGTH), timezone.now(), {"player_id": player.id, "kind": kind, "scope": scope}
    RescueCode.objects.filter(**same).delete()
    RescueCode.objects.create(
        code_hash=hashed(code), issuer_id=issuer.id if issuer else "", expires_at=now + LIFE, **same
    )
    return NewRescueCode(in_groups(code), now + LIFE, f"{live.PUBLIC_URL}/rescue#{in_groups(code)}")


def find(typed: str, guesser: Guesser) -> tuple[RescueCode, Player]:
    """A code that would work now, and its player."""
    guesser.check("wrong_code")
    unexpired = RescueCode.objects.filter(expires_at__gt=timezone.now())
    code = unexpired.filter(code_hash=hashed(tidy_code(typed))).first()
    player = Player.objects.filter(id=code.player_id).first() if code else None
    if code and player and not player.is_suspended and KINDS[code.kind].holds(code, player):
        return code, player
    guesser.count_miss("wrong_code")
    message = _("This rescue link is wrong, used, replaced or over three days old. Ask for a new one.")
    raise ApiError("not_found", message, field="code")


@transaction.atomic
def use(typed: str, guesser: Guesser, caller: Player | None) -> Player:
    """Returns who the caller logs in as."""
    code, player = find(typed, guesser)
    lock_players(player.id, code.issuer_id, player.keeper_id or "", caller.id if caller else "")
    code, player = find(typed, guesser)  # Another request may have used it meanwhile.
    RescueCode.objects.filter(pk=code.pk).delete()
    rescued = KINDS[code.kind].give(code, player, caller)
    admission.admit(rescued)
    return rescued


def delete_expired() -> None:
    RescueCode.objects.filter(expires_at__lte=timezone.now()).delete()


@receiver(signals.securing)
def _end_codes(player_id: str, **signal: Any) -> None:
    """Those for the player, and those that they made: a device that they now disown may have."""
    RescueCode.objects.filter(Q(player_id=player_id) | Q(issuer_id=player_id)).delete()


@receiver(signals.erasing)
def _erase(player: Player, **signal: Any) -> None:
    _end_codes(player.id)


@receiver(signals.merged)
def _merge(guest: Player, **signal: Any) -> None:
    _end_codes(guest.id)
