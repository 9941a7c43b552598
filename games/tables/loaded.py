"""A table with its seats and its position: what the presenters read and the actions change."""

from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.errors import ApiError
from games.models import Seat, SeatKind, Status, Table
from games.rules.game import Game, Move
from games.rules.options import Values, complete
from games.rules.registry import rules_of
from games.tables.policies import POLICIES, RANDOM, Courtesy, Policy

WITHHELD = {
    "hints": _("There are no hints in this kind of game."),
    "pause": _("This kind of game can’t be paused."),
    "more_time": _("There is no extra time in this kind of game."),
    "autopilot": _("There is no autopilot in this kind of game."),
    "rematch": _("This kind of game has no rematch."),
    "watch_link": _("This kind of game has no watch link."),
    "chat": _("There is no table talk in this kind of game."),
}


def no_such_table() -> ApiError:
    return ApiError("not_found", _("This table doesn’t exist, or you don’t sit at it."))


class DamagedTable(ApiError):
    def __init__(self) -> None:
        super().__init__(
            "wrong_status", _("This table’s data is damaged. It is set aside until the site’s host mends it.")
        )


class LoadedTable:
    def __init__(self, table: Table, seats: list[Seat], invited: list[Player]) -> None:
        self.table = table
        self.seats = seats
        self.invited = invited

    @cached_property
    def game(self) -> Game[Any]:
        try:
            return rules_of(self.table.game, self.table.rules_version)
        except KeyError as error:
            raise DamagedTable from error

    @property
    def policy(self) -> Policy:
        return POLICIES[self.table.kind]

    @cached_property
    def options(self) -> Values:
        return complete(self.game.options, self.table.options)

    @cached_property
    def state(self) -> Any:
        """None until the game starts."""
        try:
            return self.game.load(self.table.state) if self.table.seed else None
        except ValueError as error:
            raise DamagedTable from error

    @property
    def waiting_for(self) -> list[int]:
        return self.game.waiting_for(self.state) if self.table.status == Status.PLAYING else []

    @property
    def member_ids(self) -> set[str]:
        """The host and the players who hold a seat. They get its pushes, notices and chat."""
        return set(filter(None, [self.table.host_id, *[seat.player_id for seat in self.seats]]))

    @property
    def people_ids(self) -> set[str]:
        """The members and the seated profiles: those whom a block can be with."""
        return self.member_ids | {seat.profile_id for seat in self.seats if seat.profile_id}

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == SeatKind.OPEN]

    @property
    def shown_players(self) -> list[Player]:
        """Those whose names and faces a copy of the table has."""
        return [*(one for seat in self.seats for one in (seat.player, seat.profile) if one), *self.invited]

    @property
    def asleep(self) -> bool:
        """Whether all its people are on autopilot. Nothing is played until one of them comes back."""
        autopilots = {seat.autopilot for seat in self.seats if seat.is_person}
        return autopilots == {True} and self.table.status == Status.PLAYING and self.policy.sleeps

    @property
    def is_stopped(self) -> bool:
        """Whether its clock and its bots wait."""
        return self.table.paused or self.table.frozen or self.asleep

    @property
    def places(self) -> list[int]:
        """By seat, once the game is over."""
        return self.game.places(self.state, [seat.number for seat in self.seats if seat.resigned])

    @property
    def hints(self) -> bool:
        """Hints are on if every person agrees, or if there is only one."""
        people = [seat for seat in self.seats if seat.is_person]
        offered = self.table.status == Status.PLAYING and self.allows("hints")
        return offered and (len(people) == 1 or all(seat.wants_hints for seat in people))

    def allows(self, courtesy: Courtesy) -> bool:
        return courtesy not in self.policy.withheld

    def require_allowed(self, courtesy: Courtesy) -> None:
        if not self.allows(courtesy):
            raise ApiError("forbidden", WITHHELD[courtesy])

    def require_admitted(self, player_id: str) -> None:
        if not self.policy.admits(self.table, player_id):
            raise ApiError("forbidden", _("This table is only for the members of its club."))

    def has_member(self, player_id: str | None) -> bool:
        return player_id in self.member_ids

    def is_visible_to(self, player_id: str) -> bool:
        return self.has_member(player_id) or self.policy.lets_look(self.table, player_id)

    def require_member(self, player_id: str) -> None:
        if self.has_member(player_id):
            return
        if self.is_visible_to(player_id):
            raise ApiError("forbidden", _("You are only looking on at this table."))
        raise no_such_table()

    def require_host(self, player_id: str) -> None:
        if player_id != self.table.host_id:
            raise ApiError("forbidden", _("Only the host can do that."))

    def seats_of(self, player_id: str | None) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id == player_id] if player_id else []

    def seats_of_profile(self, profile_id: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.profile_id == profile_id]

    def seat_of(self, player_id: str, number: int | None = None) -> Seat:
        """The seat that a player names, or else their own."""
        held = [seat for seat in self.seats_of(player_id) if number in (None, seat.number)]
        if not held:
            raise ApiError("forbidden", _("That seat is not yours."))
        return next((seat for seat in held if seat.kind == SeatKind.HUMAN), held[0])

    def head_start(self, seat: Seat) -> int:
        head_starts: list[int] = self.table.head_starts
        return head_starts[seat.number] if head_starts else 0

    def next_seat(self, *, by_link: bool) -> Seat:
        """A free seat's head start is for whoever comes by the link. Others take that seat last."""
        return min(self.open_seats, key=lambda seat: bool(self.head_start(seat)) != by_link)

    def is_invited(self, player_id: str | None) -> bool:
        return any(player.id == player_id for player in self.invited)

    def series_wins(self, seat: Seat) -> int:
        """In this run of rematches, this game included."""
        return seat.earlier_wins + (seat.number in (self.table.result or {}).get("winners", []))

    def seen_seq(self, player_id: str | None) -> int:
        """The last change that a player has seen. A move counts as having seen all before it."""
        moved = self.table.moved_seqs
        held = self.seats_of(player_id)
        return max([0, *[max(seat.seen_seq, moved[seat.number] if moved else 0) for seat in held]])

    def standing_orders(self, seat: Seat, decision: int) -> dict[str, Any]:
        """A seat's orders, without one-time orders that were meant for another decision."""
        lapsed = {
            order.id for order in self.game.orders if order.once and decision != seat.orders_decision + 1
        }
        return {name: value for name, value in seat.orders.items() if name not in lapsed}

    def ordered_move(self, seat: Seat) -> Move | None:
        if not seat.orders:
            return None
        orders = self.standing_orders(seat, self.table.decision)
        return self.game.ordered_move(self.state, seat.number, orders, RANDOM)

    def answering_orders(self, seat: Seat) -> dict[str, Any]:
        """The seat's one-time orders that are about to answer the open decision."""
        if seat.number not in self.waiting_for:
            return {}
        orders = self.standing_orders(seat, self.table.decision)
        once = {order.id: orders[order.id] for order in self.game.orders if order.once and order.id in orders}
        return once if once and self.game.ordered_move(self.state, seat.number, once, RANDOM) else {}

    def asked_people(self) -> list[Seat]:
        """The seats that are asked, and that no bot plays."""
        return [self.seats[number] for number in self.waiting_for if self.seats[number].is_human_controlled]

    def awaited_people(self) -> list[Seat]:
        """The asked people that no standing order will answer for."""
        return [seat for seat in self.asked_people() if not self.ordered_move(seat)]

    def automatic_seats(self) -> list[Seat]:
        """The seats that the server may answer for now.

        Standing orders are played last, because an instant answer would reveal that one was set.
        """
        asked = [self.seats[number] for number in self.waiting_for]
        return [seat for seat in asked if not seat.is_human_controlled] if self.awaited_people() else asked
