"""Invitations by name: to a friend, and to a rematch."""

from accounts.models import Player, are_friends, blocked_with
from accounts.refusals import Refusal
from games import store
from games.actions import lobby
from games.actions.change import Change
from games.models import BOT, CANCELLED, FINISHED, HUMAN, LOBBY, LOCAL, OPEN, Invitation

KEPT_FOR_A_REMATCH = ("game", "options", "turn_seconds", "auto_start", "on_timeout", "allow_text")


def invite(change: Change, by: Player, player_id: str) -> None:
    if not are_friends(by.id, player_id) or blocked_with(player_id) & change.member_ids:
        raise Refusal(
            "forbidden",
            en="You can’t invite this player. Only friends can be invited by name.",
            fr="Tu ne peux pas inviter ce joueur. Seuls tes amis peuvent être invités par leur nom.",
        )
    if player_id in change.member_ids or any(player.id == player_id for player in change.invited):
        return
    change.require(LOBBY)
    if all(seat.kind != OPEN for seat in change.seats):
        raise lobby.table_full()
    _send(change, by, [Player.objects.get(id=player_id)])
    change.save()


def decline(change: Change, player_id: str) -> None:
    if any(player.id == player_id for player in change.invited):
        lobby.withdraw_invitations(change, [player_id])
        change.save()


def _send(change: Change, by: Player, players: list[Player]) -> None:
    Invitation.objects.bulk_create(Invitation(table=change.table, player=player, by=by) for player in players)
    change.invited = [*change.invited, *players]
    change.happened.invited, change.happened.by = players, by.id


def rematch(finished: Change, player: Player) -> Change:
    """The one follow-up of a table, made by the first who asks. Only a cancelled one is ever replaced."""
    finished.require(FINISHED)
    plays = any(seat.kind == HUMAN for seat in finished.seats_of(player.id))
    for rows in store.load([finished.table.rematch_id or ""], lock=True).values():
        follow_up = Change(rows, finished.batch)
        if follow_up.table.status != CANCELLED:
            if plays or player.id not in follow_up.member_ids:
                lobby.join(follow_up, player)
            return follow_up
    follow_up = _lay_again(finished, player, plays)
    finished.table.rematch_id = follow_up.table.id
    finished.save()
    return follow_up


def _lay_again(finished: Change, host: Player, plays: bool) -> Change:
    table = finished.table
    kept = {name: getattr(table, name) for name in KEPT_FOR_A_REMATCH}
    change = lobby.lay(
        host, seats=len(finished.seats), previous=table, earlier_games=table.earlier_games + 1, **kept
    )
    if plays:
        lobby.seat_party(change, host)
    for seat in finished.seats:
        if seat.kind == BOT or (not plays and seat.kind == LOCAL and seat.player_id == host.id):
            again = lobby.take_seat(change, seat.kind, seat.player, seat.name)
            again.bot_level, again.earlier_wins = seat.bot_level, lobby.wins_after(seat)
    left_out = blocked_with(host.id) | {host.id}
    others = {seat.player_id: seat.player for seat in finished.seats if seat.player and seat.kind == HUMAN}
    _send(change, host, [player for player in others.values() if player.id not in left_out])
    lobby.start_if_full(change)
    return change
