"""What becomes of a player's tables when they are merged, blocked, suspended or erased."""

from typing import Any

from django.db.models import OuterRef, Q, Subquery
from django.dispatch import receiver
from django.utils import timezone

from accounts import signals
from accounts.models import Block, Player
from games.models import Absence, Actor, Invitation, Seat, Status, Table
from games.tables.actions import (
    all_tables,
    former_players,
    head_starts,
    lobby,
    profile_seats,
    seats,
    watching,
)
from games.tables.actions.away import away_until
from games.tables.actions.locking import LockedTable


@receiver(signals.merged)
def _merge(guest: Player, into: Player, **_: Any) -> None:
    """Where both sat at one table, the player holds both seats."""
    Absence.objects.filter(player=guest).update(player=into)
    # Of two holidays the longer holds, so that no deadline comes sooner.
    for shorter in Absence.objects.filter(player=into, ends_at__gt=timezone.now()).order_by("-ends_at")[1:]:
        shorter.delete()
    Invitation.objects.filter(by=guest).update(by=into)
    blocks = Block.objects.filter(Q(blocker=into) | Q(blocked=into)).values_list("blocker", "blocked")
    until, blocked = away_until(into.id), {one for pair in blocks for one in pair} - {into.id}

    def hand_over(locked: LockedTable) -> None:
        outdated = [seat for seat in locked.seats_of(into.id) if seat.away_until != until]
        moved = guest.id in locked.member_ids
        for seat in [*locked.seats_of(guest.id), *outdated]:
            seat.player, seat.away_until = into, until
        if locked.table.host_id == guest.id:
            locked.table.host = into
        if _hand_over_invitation(locked, guest, into) or moved or outdated:
            locked.save()
        for other in blocked:
            _separate(locked, into.id, other)

    def hand_over_rows() -> None:
        Seat.objects.filter(player=guest).update(player=into)
        Table.objects.filter(host=guest).update(host=into)

    all_tables.change_all(guest, hand_over, hand_over_rows, into)


def _hand_over_invitation(locked: LockedTable, guest: Player, into: Player) -> bool:
    before = list(locked.invited)
    if into.id in locked.member_ids or into in before:
        lobby.withdraw_invitations(
            locked, [guest.id, into.id] if into.id in locked.member_ids else [guest.id]
        )
    elif guest in before:
        Invitation.objects.filter(table=locked.table.id, player=guest).update(player=into)
        head_starts.promise(locked, into.id, locked.table.invited_head_starts.pop(guest.id, 0))
        locked.invited = [into if player == guest else player for player in before]
    return locked.invited != before


@receiver(signals.blocked)
def _block(blocker: Player, blocked: Player, replace_links: bool, **_: Any) -> None:
    def separate(locked: LockedTable) -> None:
        _separate(locked, blocker.id, blocked.id)
        if replace_links and (locked.table.host_id, locked.table.status) == (blocker.id, Status.LOBBY):
            lobby.replace_invite_code(locked, blocker.id)
            watching.revoke_link(locked)

    shared = _lobbies_of(blocker) & _lobbies_of(blocked)
    pair = [blocker, blocked]
    invited_to = Invitation.objects.filter(player__in=pair, by__in=pair).values_list("table", flat=True)
    left = Table.objects.filter(host=blocker, status=Status.LOBBY, someone_left=True)
    maybe_known = left.values_list("id", flat=True) if replace_links else []
    all_tables.change_each({*shared, *invited_to, *maybe_known}, separate)


def _lobbies_of(player: Player) -> set[str]:
    """Their profiles' too."""
    seated = Seat.objects.filter(profile__keeper=player, table__status=Status.LOBBY)
    invited = Invitation.objects.filter(player__keeper=player)
    of_profiles = (one for rows in (seated, invited) for one in rows.values_list("table", flat=True))
    return {*all_tables.ids_of(player, Status.LOBBY), *of_profiles}


def _separate(locked: LockedTable, one: str, other: str) -> None:
    """Two players with a block between them don't start a game together.

    A host keeps their table. Otherwise the blocker leaves, or anyone could evict a player by blocking them.
    """
    if locked.table.status != Status.LOBBY:
        return
    pair = {one, other}
    present = {each for each in pair if each in locked.member_ids or _profile_seats_of(locked, each)}
    invited = [player.id for player in locked.invited if pair & {player.id, player.keeper_id}]
    if present == pair:
        if locked.table.host_id in pair:
            (leaving,) = pair - {locked.table.host_id}
        else:
            leaving = one if Block.objects.filter(blocker=one, blocked=other).exists() else other
        is_blocker = Block.objects.filter(blocker=leaving, blocked__in=pair).exists()
        if leaving in locked.member_ids and not is_blocker:
            lobby.remove_player(locked, leaving)
        if left := [*locked.seats_of(leaving), *_profile_seats_of(locked, leaving)]:
            lobby.free(locked, left)
        present.remove(leaving)
    if present:  # Theirs stay invited.
        invited = [each.id for each in locked.invited if (pair - present) & {each.id, each.keeper_id}]
    if invited and (
        present or Invitation.objects.filter(table=locked.table.id, player__in=invited, by__in=pair).exists()
    ):
        lobby.withdraw_invitations(locked, invited)
        locked.save()
        if locked.table.previous_id:  # Its link came from a table where the invited player sat.
            watching.revoke_link(locked)


def _profile_seats_of(locked: LockedTable, player_id: str) -> list[Seat]:
    """Those of a profile, or of a keeper's profiles, on any device."""
    return [
        one for one in locked.seats if one.profile and player_id in (one.profile_id, one.profile.keeper_id)
    ]


@receiver(signals.erasing)
def _erase(player: Player, **_: Any) -> None:
    profile_seats.erase(player) if player.keeper_id else _erase_seats(player)
    if former_players.delete_some_abandoned():  # A task deletes the rest, which nobody sees meanwhile.
        former_players.abandoned().exclude(watch_code=None).update(watch_code=None)


def _erase_seats(player: Player) -> None:
    """The others keep their games, where the seat becomes a "Former player" who has resigned.

    Somebody else's profile that played on this device goes back to its keeper's.
    """

    def withdraw(locked: LockedTable) -> None:
        table = locked.table
        if table.status == Status.LOBBY:
            invitations = Invitation.objects.filter(Q(player=player) | Q(by=player), table=table.id)
            lobby.withdraw_invitations(locked, list(invitations.values_list("player", flat=True)))
        if table.host_id == player.id:
            table.host = None
        for seat in locked.seats_of(player.id):
            if seat.profile and table.status != Status.LOBBY:
                profile_seats.return_to_keeper(seat, seat.profile)
            else:
                seat.player, seat.name, seat.orders, seat.away_until = None, "", {}, None
        former_players.settle(locked)

    def withdraw_rows() -> None:
        keeper = Subquery(Player.objects.filter(id=OuterRef("profile")).values("keeper"))
        Seat.objects.filter(player=player).exclude(profile=None).update(player=keeper)
        Seat.objects.filter(player=player).update(player=None, name="", orders={}, away_until=None)
        Table.objects.filter(host=player).update(host=None)

    all_tables.change_all(player, withdraw, withdraw_rows)


@receiver(signals.suspended)
def _suspend(player: Player, **_: Any) -> None:
    """They and their profiles leave every lobby and resign every game, so that nobody waits for them."""
    profiles = list(player.profiles.all())
    ids = {player.id, *(profile.id for profile in profiles)}

    def leave(locked: LockedTable) -> None:
        theirs = [seat for seat in locked.seats if ids & {seat.player_id, seat.profile_id}]
        if locked.table.status == Status.PLAYING:
            _resign_or_give_back(locked, theirs, ids)
        elif locked.table.status == Status.LOBBY and locked.table.host_id == player.id:
            lobby.close(locked)
        elif locked.table.status == Status.LOBBY:
            invitations = Invitation.objects.filter(Q(player__in=ids) | Q(by=player), table=locked.table.id)
            lobby.withdraw_invitations(locked, list(invitations.values_list("player", flat=True)))
            lobby.free(locked, theirs)
            lobby.renew_invite_code(locked)

    all_tables.change_all(player, leave, lambda: None, *profiles)


def _resign_or_give_back(locked: LockedTable, theirs: list[Seat], suspended: set[str]) -> None:
    """Somebody else's profile plays on, from its keeper's device."""
    resigning = []
    for seat in theirs:
        if seat.profile and seat.profile_id not in suspended:
            profile_seats.return_to_keeper(seat, seat.profile)
            locked.save()
        elif not seat.resigned:
            resigning.append(seat)
    if resigning:
        seats.give_up(locked, resigning, Actor.PLAYER)


@receiver(signals.checking_invitation)
def _is_invitation(code: str, **_: Any) -> bool:
    return Table.objects.filter(invite_code=code, status=Status.LOBBY).exists()
