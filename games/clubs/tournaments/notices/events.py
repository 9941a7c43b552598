"""A tournament opens, a round starts, it ends, and the next season opens."""

from collections import defaultdict
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.notices import outbox
from accounts.notices.kinds import Kind, RenderedNotice, register
from accounts.notices.models import Notice
from accounts.notices.outbox import NewNotice
from core.i18n import day_and_month
from games.clubs.models import Member
from games.clubs.tournaments import results, rounds, signals
from games.clubs.tournaments.models import Format, Placing, Stage, Tournament
from games.clubs.tournaments.notices.context import Context, each
from games.clubs.tournaments.notices.turns import TURNS
from games.models import Seat, Status
from games.rules.registry import GAMES
from games.rules.text import without_double_stop
from games.tables.notices import kinds, rendering
from games.tables.notices.context import listed

OPENED, NEXT_SEASON, ROUND, RESULT = "tournament_open", "next_season", "tournament_round", "tournament_result"
# Whoever is in the room has joined by then, and needs no notice.
TIME_TO_JOIN = timedelta(minutes=1)
# Of a keeper's profiles, a notice names this many.
MOST_NAMED = 3


@receiver(signals.opened)
def _tell_of_opening(tournament: Tournament, by_id: str | None, **_: Any) -> None:
    """The next season's notice has the last one as its subject, so that it is sent with the result."""
    members = Member.objects.filter(club=tournament.club_id, player__keeper=None).exclude(player=by_id)
    kind, subject = (
        (NEXT_SEASON, tournament.previous_id) if tournament.previous_id else (OPENED, tournament.id)
    )
    readers = members.values_list("player", flat=True)
    outbox.announce([NewNotice(reader, kind, subject, sender_id=by_id) for reader in readers])


@receiver(signals.round_started)
def _tell_of_round(tournament: Tournament, **_: Any) -> None:
    readers = _devices(tournament)
    _withdraw_endings(tournament, readers)
    outbox.announce([NewNotice(one, ROUND, tournament.id, {"round": tournament.round}) for one in readers])


@receiver(signals.finished)
def _tell_of_result(tournament: Tournament, **_: Any) -> None:
    """It keeps the places, or each look at an inbox would add up the whole tournament."""
    readers, lines = _devices(tournament), results.standings(tournament)
    _withdraw_endings(tournament, readers)
    places = {line.entrant: line.place for line in lines}
    outbox.announce(
        [
            NewNotice(
                reader, RESULT, tournament.id, {"of": len(lines), "places": {e: places[e] for e in own}}
            )
            for reader, own in readers.items()
        ]
    )


def _devices(tournament: Tournament) -> dict[str, list[str]]:
    """The ids of the entrants that each device is told of."""
    devices = defaultdict(list)
    for entrant, player, keeper in rounds.present_entrants(tournament).values_list(
        "id", "player", "player__keeper"
    ):
        devices[keeper or player].append(entrant)
    return devices


def _withdraw_endings(tournament: Tournament, readers: dict[str, list[str]]) -> None:
    """Stand-ins may have just ended many games at once."""
    tables = tournament.matches.values("table")
    Notice.objects.filter(player__in=readers, kind=kinds.ENDED, subject__in=tables).delete()


def _is_entered(context: Context, tournament: Tournament) -> bool:
    mine = Q(player=context.player) | Q(player__keeper=context.player)
    return rounds.present_entrants(tournament).filter(mine).exists()


def _opened(context: Context) -> RenderedNotice | None:
    tournament = context.tournament
    if tournament.status != Stage.OPEN or _is_entered(context, tournament):
        return None
    what = (
        _("Duels of {game}, a move now and then. Join before it starts.")
        if context.is_season
        else _("Rounds of {game}, in one sitting. Join before it starts.")
    )
    return context.rendered(
        _("{tournament} is open").format(tournament=context.name),
        [what.format(game=GAMES[tournament.game].name)],
        place=context.club_name,
        gather=TIME_TO_JOIN,
    )


def _next_season(context: Context) -> RenderedNotice | None:
    following = context.tournament.following.filter(status=Stage.OPEN).first()
    if not (following and following.starts_at):
        return None
    day = day_and_month(following.starts_at.astimezone(ZoneInfo(context.player.time_zone)))
    choice = (
        _("The next season starts on {day}. You are in, unless you skip it.")
        if _is_entered(context, following)
        else _("The next season starts on {day}. Join it before then.")
    )
    title, path = _("The next season is open"), f"/tournaments/{following.id}"
    return context.rendered(title, [choice.format(day=day)], path=path, place=context.club_name)


def _round(context: Context) -> RenderedNotice | None:
    tournament = context.tournament
    if tournament.status != Stage.PLAYING or tournament.round != context.notice.facts["round"]:
        return None
    # A tablet's table is not among them: it says itself who comes to it.
    held = Seat.objects.filter(player=context.player, table__tournament_id=tournament.id, resigned=False)
    seats = list(held.filter(table__status=Status.PLAYING).select_related("table").defer("table__state"))
    if not seats:
        return None
    tables = list({seat.table_id for seat in seats})
    seen = any(seat.seen_seq or seat.table.moved_seqs[seat.number] for seat in seats)
    if tournament.format == Format.SEASON:
        if Notice.objects.filter(player=context.player, subject=tournament.id, kind=TURNS).exists():
            return None
        sentences = [_("Your rivals move first. You will be told when it is your turn.")]
        return context.rendered(_("The season has started"), sentences, seen=seen, gather=rendering.GATHER)
    title = _("The final has started") if tournament.is_in_final else _("Round {number} has started")
    path = f"/tables/{tables[0]}" if len(tables) == 1 else f"/tournaments/{tournament.id}"
    return context.rendered(
        title.format(number=tournament.round),
        _seating(context, tables),
        path=path,
        seen=seen,
        shown_at=tables,
    )


def _seating(context: Context, table_ids: list[str]) -> list[str]:
    placings = Placing.objects.filter(match__table__in=table_ids).select_related("match", "entrant__player")
    everyone = list(placings.order_by("match__number", "seat"))
    sentences = []
    for own in (one for one in everyone if one.entrant.player_id == context.player.id):
        names = [context.name_of(one.entrant) for one in everyone if one.match == own.match and one != own]
        sentences.append(
            _("You sit at table {number} with {names}.").format(number=own.match.number, names=listed(names))
        )
    profiles = [
        one for one in everyone if context.is_mine(one.entrant) and one.entrant.player != context.player
    ]
    if len(profiles) > MOST_NAMED:
        sentences.append(_("Open it to see where your profiles sit."))
    else:
        sits = _("{name} sits at table {number}.")
        sentences += [
            sits.format(name=context.name_of(one.entrant), number=one.match.number) for one in profiles
        ]
    return [without_double_stop(sentence) for sentence in sentences]


def _result(context: Context) -> RenderedNotice | None:
    places, count = context.notice.facts["places"], context.notice.facts["of"]
    rows = context.tournament.entrants.filter(Q(is_champion=True) | Q(id__in=places)).select_related("player")
    entrants = list(rows.order_by("joined_at", "id"))
    me = next((one for one in entrants if one.player_id == context.player.id), None)
    others = [context.name_of(one) for one in entrants if one.is_champion and one != me]
    if me and me.is_champion:
        title = _("You share the win with {names}") if others else _("You are the champion!")
    elif len(others) > 1:
        title = _("{names} share the win")
    elif others:
        title = _("{names} is the champion")
    else:
        return context.rendered(_("It is over, with no champion"), [_("Stand-ins played most of it.")])
    profiles = [one for one in entrants if one.id in places and one != me and context.is_mine(one)]
    sentences = [
        _("{name} finishes in place {place} of {count}.").format(
            name=context.name_of(one), place=places[one.id], count=count
        )
        for one in sorted(profiles, key=lambda one: places[one.id])[:MOST_NAMED]
    ]
    if me and me.id in places:
        sentences.insert(
            0, _("You finish in place {place} of {count}.").format(place=places[me.id], count=count)
        )
    return context.rendered(title.format(names=listed(others)), sentences)


register(
    Kind(ROUND, gettext_lazy("A round or a season starts"), each(_round), rank=119),
    Kind(RESULT, gettext_lazy("A tournament ends"), each(_result), rank=120),
    Kind(OPENED, gettext_lazy("A tournament opens"), each(_opened), rank=121),
    Kind(NEXT_SEASON, gettext_lazy("The next season opens"), each(_next_season), rank=122),
)
