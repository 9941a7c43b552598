"""Makes a day's deal, and a player's table for it."""

from collections.abc import Collection
from contextlib import nullcontext
from itertools import chain
from typing import NamedTuple

import msgspec

from accounts.models import Player
from accounts.profiles import acting_as
from games.clubs import access
from games.clubs.announcing import announce
from games.clubs.daily import days, devices, lines
from games.clubs.daily.models import Attempt, Deal
from games.clubs.models import Club, Member
from games.models import TableKind
from games.rules.chance import new_seed
from games.tables.actions import lobby, stand_ins
from games.tables.actions.locking import lock_caller


class Deck(NamedTuple):
    seed: bytes
    par_line: list[lines.Turn]


def shuffle() -> Deck:
    seed = new_seed()
    return Deck(seed, stand_ins.POOL.run(lines.par_line, seed))


def deal_of_today(club: Club | None, player: Player) -> Deal:
    """The club's, or else the player's own. It is unsaved until someone plays it."""
    if club:
        return days.current(club.deals.order_by("-day").first(), club.time_zone)
    latest = Attempt.objects.filter(player=player, club=None).select_related("deal").order_by("-day").first()
    return days.current(latest.deal if latest else None, (player.keeper or player).time_zone)


def is_newcomer(member: Member, deal: Deal) -> bool:
    """They could be a member in a private tab, come to see the cards."""
    return member.club.created_at < deal.starts_at <= (member.rescued_at or member.joined_at)


def open_table(
    caller: Player, profile_id: str | None, club_id: str | None, also_here: Collection[str]
) -> str:
    """The id of today's table, made on the first call. `also_here` also play in the caller's browser."""
    player = acting_as(caller, profile_id)
    member = access.membership(club_id, player.id) if club_id else None
    club = member.club if member else None
    deal = deal_of_today(club, player)
    if attempt := Attempt.objects.filter(club=club, player=player, day=deal.day).first():
        return attempt.table_id
    # Par takes a whole game, so the decks are made before the locks, unless the day turns meanwhile.
    needed = (not deal.pk) + bool(member and is_newcomer(member, deal))
    decks = chain([shuffle() for _ in range(needed)], iter(shuffle, None))
    with lock_caller(caller.id, player.id), access.lock_club(club_id) if club_id else nullcontext() as club:
        player = acting_as(caller, profile_id)
        member = access.membership(club.id, player.id) if club else None
        deal = deal_of_today(club, player)
        if attempt := Attempt.objects.filter(club=club, player=player, day=deal.day).first():
            return attempt.table_id
        if not deal.pk:  # Also for a newcomer: the club's deal fixes when the day turns.
            deal = make_deal(club, deal, next(decks))
        if member and is_newcomer(member, deal):
            deal = make_deal(None, deal, next(decks))
        attempt = begin(deal, club, player)
        devices.note_game(deal, caller.id, also_here)
        return attempt.table_id


def make_deal(club: Club | None, times: Deal, deck: Deck) -> Deal:
    return Deal.objects.create(
        club=club,
        **{name: getattr(times, name) for name in ("day", "starts_at", "turns_at", "ends_at")},
        due_at=times.ends_at,
        seed=deck.seed.hex(),
        par=lines.margins(deck.par_line)[-1],
        par_line=msgspec.to_builtins(deck.par_line),
    )


def begin(deal: Deal, club: Club | None, player: Player) -> Attempt:
    locked = lobby.create_table(
        None,
        game=lines.GAME,
        seats=2,
        options={},
        turn_seconds=None,
        kind=TableKind.DAILY,
        club_id=club.id if club else "",
        seed_secret_until=deal.ends_at,
    )
    lobby.seat_person(locked, player)
    lobby.seat_bot(locked, lines.RIVAL)
    lobby.start_game(locked, bytes.fromhex(deal.seed))
    locked.save()
    if club:
        announce(club.id)
    return Attempt.objects.create(deal=deal, club=club, day=deal.day, player=player, table=locked.table)
