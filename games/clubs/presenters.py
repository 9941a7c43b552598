"""Shows clubs, members and tables to one reader, in a number of queries that no size changes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, cast

from django.db.models import Count, Window
from django.db.models.functions import RowNumber

from accounts.appearance import Reader
from accounts.models import blocked_by
from accounts.notices.reachability import reachable_among
from accounts.schemas import Person
from games.clubs import schemas
from games.clubs.models import Club, JoinRequest, Member
from games.clubs.names import name_for
from games.clubs.roster import MAX_MEMBERS
from games.models import SeatKind
from games.tables.appearance import seen_by
from games.tables.avatars import avatars_at
from games.tables.invite_presenters import head_starts
from games.tables.loaded import LoadedTable

FACES = 6


def _sizes_and_faces(
    club_ids: Collection[str], reader: Reader
) -> tuple[dict[str, int], dict[str, list[str]]]:
    rows = Member.objects.filter(club__in=club_ids).annotate(
        number=Window(RowNumber(), partition_by="club", order_by=["joined_at", "id"]),
        size=Window(Count("id"), partition_by="club"),
    )
    sizes, faces = defaultdict(int), defaultdict(list)
    for row in rows.filter(number__lte=FACES).select_related("player").order_by("number"):
        sizes[row.club_id] = row.size
        faces[row.club_id].append(reader.sees(row.player).avatar)
    return sizes, faces


def clubs(mine: Sequence[Member], reader: Reader) -> list[schemas.Club]:
    sizes, faces = _sizes_and_faces([member.club_id for member in mine], reader)
    asked = JoinRequest.objects.filter(club__in=[member.club_id for member in mine if member.is_organiser])
    requests = dict(asked.values_list("club").annotate(Count("id")))
    return [
        schemas.Club(
            id=member.club_id,
            name=name_for(member.club, reader),
            time_zone=member.club.time_zone,
            invite_code=member.club.invite_code,
            role=cast(Any, member.role),
            approves_newcomers=member.club.needs_approval,
            is_public=member.club.is_public,
            members=sizes[member.club_id],
            faces=faces[member.club_id],
            requests=requests.get(member.club_id, 0),
        )
        for member in mine
    ]


def invite(club: Club, reader: Reader) -> schemas.ClubInvite:
    sizes, faces = _sizes_and_faces([club.id], reader)
    status: Any = "needs_approval" if club.needs_approval else "open"
    if club.members.filter(player=reader.id).exists():
        status = "member"
    elif club.needs_approval and club.requests.filter(player=reader.id).exists():
        status = "pending"
    elif sizes[club.id] >= MAX_MEMBERS:
        status = "full"
    return schemas.ClubInvite(
        invite_code=club.invite_code,
        name=name_for(club, reader),
        members=sizes[club.id],
        faces=faces[club.id],
        is_public=club.is_public,
        status=status,
        club_id=club.id if status in ("member", "pending") else None,
    )


def members(rows: Sequence[Member], me: Member, reader: Reader) -> list[schemas.ClubMember]:
    devices = [row.player.contact_id for row in rows]
    reachable = reachable_among(devices) if me.is_organiser else None
    blocked = blocked_by(me.player_id)
    return [
        schemas.ClubMember(
            player=Person.of(reader.sees(row.player)),
            role=cast(Any, row.role),
            joined_at=row.joined_at,
            keeper_id=row.player.keeper_id,
            blocked=row.player_id in blocked,
            reachable=None if reachable is None else device in reachable,
            rescuable=me.is_organiser and row != me and row.player.is_guest and not row.player.keeper_id,
        )
        for row, device in zip(rows, devices, strict=True)
    ]


def seats(loaded: LoadedTable, reader: Reader) -> list[schemas.ClubSeat]:
    """Those that are taken."""
    seen = seen_by(loaded, reader).seats
    return [
        schemas.ClubSeat(seat.shown_name(), avatar, seat.person_id, seat.kind == SeatKind.BOT)
        for seat, avatar in zip(seen, avatars_at(seen), strict=True)
        if seat.kind != SeatKind.OPEN
    ]


def table(loaded: LoadedTable, host: Person | None, reader: Reader) -> schemas.ClubTable:
    row: Any = loaded.table
    yours, others = head_starts(seen_by(loaded, reader), reader.id)
    return schemas.ClubTable(
        id=row.id,
        game=row.game,
        options=row.options,
        status=row.status,
        turn_seconds=row.turn_seconds,
        on_timeout=row.on_timeout,
        host=host,
        seats=seats(loaded, reader),
        free_seats=len(loaded.open_seats),
        mine=loaded.has_member(reader.id),
        your_head_start=yours,
        head_starts=others,
    )
