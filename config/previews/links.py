"""The preview of each kind of link, or None if its code opens nothing.

Chat apps keep previews on their own servers. So one says less than the link's screen does to a visitor: it
names one person at most, and never a profile.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from config.previews.tags import Preview
from core.bidi import isolate
from core.i18n import day_and_month
from core.names import tidy_code, tidy_id
from games.clubs.daily import sharing
from games.clubs.models import Club, Role
from games.models import SeatKind, Status, Table
from games.rules.registry import GAMES


class Shared(NamedTuple):
    # That of whoever shares such a link, if it is known: a crawler's own says nothing of the readers.
    language: str | None
    write: Callable[[], Preview]


def site() -> Preview:
    return Preview("Tablée", _("Board games with family and friends, live or a turn a day."), "/")


def invitation(code: str) -> Shared | None:
    """As on its screen, it names nobody once the game has started."""
    if not (table := _table(invite_code=tidy_code(code), status__in=[Status.LOBBY, Status.PLAYING])):
        return None

    def write() -> Preview:
        game = GAMES[table.game].name
        if table.status == Status.LOBBY and (name := _name(table.host)):
            title = _("{name} invites you to {game}").format(name=name, game=game)
            text = _("Take a seat and play from your phone. There is nothing to install.")
        else:
            title = _("A game of {game}").format(game=game)
            text = _("If you have a seat at this table, this link takes you to it.")
        return Preview(title, text, f"/join/{table.invite_code}", table.game)

    return Shared(_language_at(table), write)


def watch_link(code: str) -> Shared | None:
    """It never says who won. A watcher sees the seats alone, so a host who has none is not named."""
    if not (table := _table(watch_code=tidy_id(code))):
        return None
    is_seated = table.host_id and table.seats.filter(player=table.host_id, kind=SeatKind.HUMAN).exists()

    def write() -> Preview:
        name, path = _name(table.host) if is_seated else None, f"/watch/{table.watch_code}"
        if table.status == Status.FINISHED:
            title = _("Replay {name}’s game of {game}") if name else _("Replay a game of {game}")
            text, path = _("See the whole game again, move by move."), f"{path}/replay"
        else:
            title = _("Watch {name} play {game}") if name else _("Watch a game of {game}")
            text = _("Follow the game as it is played. There is nothing to install.")
        return Preview(title.format(name=name, game=GAMES[table.game].name), text, path, table.game)

    return Shared(_language_at(table), write)


def club(code: str) -> Shared | None:
    """It names the first organiser, as the club's host, and no other member."""
    if not (found := Club.objects.filter(invite_code=tidy_code(code)).first()):
        return None
    organisers = found.members.filter(role=Role.ORGANISER).order_by("joined_at", "id")
    host = next((one.player for one in organisers.select_related("player")[:1]), None)

    def write() -> Preview:
        name = _name(host)
        title = (
            _("{name} invites you to the club “{club}”")
            if name
            else _("You are invited to the club “{club}”")
        )
        text = _("Board games together: tables, tournaments and a new deal every day.")
        return Preview(title.format(name=name, club=isolate(found.name)), text, f"/club/{found.invite_code}")

    return Shared(host.language if host else None, write)


def friend_link(code: str) -> Shared | None:
    owner = Player.objects.filter(friend_code=tidy_code(code)).first()
    if not (owner and (name := _name(owner))):
        return None

    def write() -> Preview:
        title = _("{name} wants to play with you").format(name=name)
        return Preview(title, site().description, f"/friend/{owner.friend_code}")

    return Shared(owner.language, write)


def daily_result(code: str) -> Shared | None:
    if not (attempt := sharing.find(code)):
        return None

    def write() -> Preview:
        if name := _name(attempt.player):
            title = _("{name} played the daily deal of Mantis").format(name=name)
        else:
            title = _("The daily deal of Mantis")
        gap = sharing.above_par(attempt)
        if gap > 0:
            result = ngettext("Beat par by {count}", "Beat par by {count}", gap)
        elif gap < 0:
            result = ngettext("{count} short of par", "{count} short of par", -gap)
        else:
            result = _("Level with par")
        parts = [day_and_month(attempt.day), result.format(count=abs(gap))]
        if attempt.streak > 1:
            streak = ngettext("{count} day in a row", "{count} days in a row", attempt.streak)
            parts.append(streak.format(count=attempt.streak))
        return Preview(title, " · ".join(parts), f"/daily/{sharing.code_of(attempt)}", "daily")

    return Shared((attempt.player.keeper or attempt.player).language, write)


def _table(**lookup: object) -> Table | None:
    return Table.objects.filter(**lookup).select_related("host").defer("seed", "state").first()


def _language_at(table: Table) -> str | None:
    if table.host:
        return table.host.language
    return table.seats.exclude(player=None).values_list("player__language", flat=True).first()


def _name(player: Player | None) -> str | None:
    if not player or player.keeper_id or player.is_screen or player.suspended_at:
        return None
    return isolate(player.name)
