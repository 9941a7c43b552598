"""Shows a table to whoever has its link or an invitation, and is yet to sit down."""

from typing import Any

import msgspec

from accounts.appearance import Reader
from accounts.schemas import Person
from games.models import Invitation, SeatKind, Status
from games.tables import schemas
from games.tables.appearance import seen_by
from games.tables.avatars import avatars_at
from games.tables.loaded import LoadedTable


def invite(loaded: LoadedTable, player_id: str | None, person_id: str | None = None) -> schemas.Invite:
    """Once nobody can join, it names people only to those who are at the table.

    `person_id` is who would sit down, if it is a profile of the reader's.
    """
    reader = Reader(player_id)
    loaded = seen_by(loaded, reader)
    row: Any = loaded.table
    in_lobby = row.status == Status.LOBBY
    seats = loaded.seats if in_lobby or loaded.has_member(player_id) else []
    host = next((seat.player for seat in loaded.seats_of(row.host_id)), None) or row.host
    yours, others = head_starts(loaded, person_id or player_id) if seats else (0, [])
    return schemas.Invite(
        game=row.game,
        options=row.options,
        turn_seconds=row.turn_seconds,
        on_timeout=row.on_timeout,
        status=row.status,
        host=Person.of(reader.sees(host)) if host and seats else None,
        players=[seat.shown_name() for seat in seats if seat.kind != SeatKind.OPEN],
        avatars=[
            avatar
            for seat, avatar in zip(seats, avatars_at(seats), strict=True)
            if seat.kind != SeatKind.OPEN
        ],
        seats=len(loaded.seats),
        free_seats=len(loaded.open_seats) if in_lobby else 0,
        expires_at=row.due_at if in_lobby else None,
        table_id=row.id if loaded.has_member(player_id) else None,
        your_head_start=yours,
        head_starts=others,
    )


def head_starts(loaded: LoadedTable, person_id: str | None) -> tuple[int, list[schemas.HeadStart]]:
    """That of a newcomer, and all the others."""
    promised = dict(loaded.table.invited_head_starts)
    yours, seats = promised.pop(person_id, 0), loaded.seats
    if loaded.open_seats and not (person_id and any(seat.person_id == person_id for seat in seats)):
        taken = loaded.next_seat(by_link=not loaded.is_invited(person_id))
        yours, seats = yours or loaded.head_start(taken), [seat for seat in seats if seat is not taken]
    others = [
        schemas.HeadStart(None if seat.kind == SeatKind.OPEN else seat.shown_name(), size)
        for seat in seats
        if (size := loaded.head_start(seat))
    ]
    return yours, others + [schemas.HeadStart(None, size) for size in promised.values()]


def invitation(loaded: LoadedTable, row: Invitation) -> schemas.Invitation:
    return schemas.Invitation(
        **msgspec.structs.asdict(invite(loaded, row.player.contact_id, row.player_id)),
        id=row.id,
        profile=Person.of(row.player) if row.player.keeper_id else None,
        invite_code=loaded.table.invite_code,
        by=Person.of(row.by),
        rematch=loaded.table.previous_id is not None,
        previous_id=loaded.table.previous_id,
        created_at=row.created_at,
    )
