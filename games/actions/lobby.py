"""A table, from its making to the start of its game."""

from collections.abc import Mapping
from typing import Any

from accounts.models import Player, blocked_with
from accounts.names import new_code, tidy_code
from accounts.refusals import Refusal
from games import shapes, store
from games.actions.away import away_until
from games.actions.batch import Batch
from games.actions.change import Change
from games.models import BOT, CANCELLED, FINISHED, HUMAN, LOBBY, LOCAL, OPEN, PLAYING, Invitation, Seat, Table
from games.rules import options
from games.rules.chance import new_seed
from games.rules.game import Game
from games.rules.registry import GAMES

INVITE_CODE_LENGTH = 10
BOT_NAMES = ("Bip", "Zou", "Tac", "Pop", "Gus", "Fizz", "Dodo", "Kiwi")


def create(host: Player, *, host_plays: bool = True, **chosen: Any) -> Change:
    with store.writing():
        change = lay(host, **chosen)
        if host_plays:
            take_seat(change, HUMAN, host)
        change.save()
    return change


def lay(host: Player, *, game: str, seats: int, options: Mapping[str, Any], **settings: Any) -> Change:
    """An empty table, which the caller goes on to save."""
    rules = GAMES[game]
    if not rules.min_seats <= seats <= rules.max_seats:
        raise Refusal(
            "invalid",
            en=f"{rules.name} is for {rules.min_seats} to {rules.max_seats} players.",
            fr=f"{rules.name} se joue de {rules.min_seats} à {rules.max_seats} joueurs.",
            field="seats",
        )
    table = Table.objects.create(
        host=host,
        game=game,
        rules_version=rules.rules_version,
        options=_filled(rules, options, seats),
        planned_seats=seats,
        invite_code=new_code(INVITE_CODE_LENGTH),
        **settings,
    )
    rows = Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(seats))
    return Change((table, rows, []), Batch())


def _filled(rules: Game[Any], given: Mapping[str, Any], seats: int, code: str = "invalid") -> options.Values:
    try:
        return options.fill(rules.options, given, seats)
    except options.BadOption as error:
        raise Refusal(code, **error.words, field="options") from None


def invited_table(typed_code: str) -> str | None:
    return Table.objects.filter(invite_code=tidy_code(typed_code)).values_list("id", flat=True).first()


def take_seat(change: Change, kind: str, player: Player | None = None, name: str = "") -> Seat:
    if not (seat := next((seat for seat in change.seats if seat.kind == OPEN), None)):
        raise table_full()
    seat.kind, seat.player, seat.name = kind, player, name
    seat.away_until = away_until(player.id) if player else None
    return seat


def table_full() -> Refusal:
    return Refusal("table_full", en="Every seat is taken.", fr="Toutes les places sont prises.")


def require_welcome(change: Change, player_id: str) -> None:
    """It doesn't say why, so that nobody learns who blocked them."""
    if blocked_with(player_id) & change.member_ids:
        raise Refusal(
            "forbidden", en="You can’t sit at this table.", fr="Tu ne peux pas t’asseoir à cette table."
        )


def join(change: Change, player: Player) -> None:
    table = change.table
    if any(seat.kind == HUMAN for seat in change.seats_of(player.id)):
        return
    require_welcome(change, player.id)
    if table.status == PLAYING and len(change.seats) == table.planned_seats:
        raise table_full()
    change.require(LOBBY)
    seat_party(change, player)
    withdraw_invitations(change, [player.id])
    start_if_full(change)


def seat_party(change: Change, player: Player) -> None:
    """Seats a player. At a rematch, those who shared their phone come too, and each keeps their wins."""
    earlier = list(Seat.objects.filter(table=change.table.previous_id or "", player=player))
    own = take_seat(change, HUMAN, player)
    own.earlier_wins = max((wins_after(seat) for seat in earlier if seat.kind == HUMAN), default=0)
    for seat in earlier:
        if seat.kind == LOCAL and any(other.kind == OPEN for other in change.seats):
            take_seat(change, LOCAL, player, seat.name).earlier_wins = wins_after(seat)


def wins_after(seat: Seat) -> int:
    return seat.earlier_wins + (seat.number in (seat.table.result or {}).get("winners", []))


def add_bot(change: Change, player_id: str, level: str) -> None:
    require_host(change, player_id)
    change.require(LOBBY)
    name = next(name for name in BOT_NAMES if all(seat.name != name for seat in change.seats))
    take_seat(change, BOT, name=name).bot_level = level
    start_if_full(change)


def add_local(change: Change, player: Player, name: str) -> None:
    change.require(LOBBY)
    take_seat(change, LOCAL, player, name)
    start_if_full(change)


def leave(change: Change, player_id: str) -> None:
    change.require(LOBBY)
    if player_id == change.table.host_id:
        raise Refusal(
            "forbidden",
            en="You host this table: cancel it instead.",
            fr="C’est ta table : annule-la plutôt que de la quitter.",
        )
    free(change, change.seats_of(player_id))


def remove_seat(change: Change, player_id: str, number: int) -> None:
    """The host frees any seat, and a player the local seats that they added."""
    if not 0 <= number < len(change.seats):
        raise Refusal("not_found", en="There is no such seat.", fr="Cette place n’existe pas.")
    seat = change.seats[number]
    if (seat.kind, seat.player_id) != (LOCAL, player_id):
        require_host(change, player_id)
    change.require(LOBBY)
    if seat.kind != OPEN:
        with_party = seat.kind == HUMAN and seat.player_id not in (None, player_id)
        free(change, change.seats_of(seat.player_id) if with_party else [seat])


def free(change: Change, seats: list[Seat]) -> None:
    for seat in seats:
        seat.kind, seat.player, seat.name, seat.bot_level = OPEN, None, "", ""
        seat.earlier_wins, seat.away_until = 0, None
    change.save()


def replace_invite_code(change: Change, player_id: str) -> None:
    require_host(change, player_id)
    change.require(LOBBY)
    change.table.invite_code = new_code(INVITE_CODE_LENGTH)
    change.save()


def cancel(change: Change, player_id: str) -> None:
    require_host(change, player_id)
    if change.table.status != CANCELLED:
        change.require(LOBBY)
        close(change)


def close(change: Change) -> None:
    change.table.status = CANCELLED
    withdraw_invitations(change, [player.id for player in change.invited])
    change.save()


def withdraw_invitations(change: Change, player_ids: list[str]) -> None:
    if withdrawn := [player.id for player in change.invited if player.id in player_ids]:
        Invitation.objects.filter(table=change.table.id, player__in=withdrawn).delete()
        change.invited = [player for player in change.invited if player.id not in withdrawn]
        for player_id in withdrawn:
            change.batch.tell(player_id, shapes.InvitationsMessage())


def start(change: Change, player_id: str) -> None:
    require_host(change, player_id)
    if change.table.status in (PLAYING, FINISHED):
        return
    change.require(LOBBY)
    taken, least = [seat for seat in change.seats if seat.kind != OPEN], change.game.min_seats
    if len(taken) < least:
        raise Refusal(
            "wrong_status",
            en=f"It takes at least {least} players to start.",
            fr=f"Il faut au moins {least} joueurs pour commencer.",
        )
    _filled(change.game, change.table.options, len(taken), "wrong_status")
    Seat.objects.filter(table=change.table.id, kind=OPEN).delete()
    change.seats = taken
    for number, seat in enumerate(taken):
        seat.number = number
    _deal(change)
    change.save()


def start_if_full(change: Change) -> None:
    """Saves the change, which is also the start if it filled the last seat."""
    if change.table.auto_start and all(seat.kind != OPEN for seat in change.seats):
        _deal(change)
    change.save()


def _deal(change: Change) -> None:
    table, seed = change.table, new_seed()
    state, events = change.game.start(len(change.seats), table.options, seed)
    table.status, table.seed, table.moved_seqs = PLAYING, seed.hex(), [0] * len(change.seats)
    withdraw_invitations(change, [player.id for player in change.invited])
    change.log("start", None, "", events)
    change.advance(state)


def require_host(change: Change, player_id: str) -> None:
    if player_id != change.table.host_id:
        raise Refusal(
            "forbidden", en="Only the host can do that.", fr="Seul l’hôte de la table peut faire ça."
        )
