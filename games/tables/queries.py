"""Reads tables and their logs, with no lock."""

from operator import attrgetter
from typing import Any

from django.db.models import (
    Aggregate,
    Case,
    Exists,
    ExpressionWrapper,
    F,
    IntegerField,
    JSONField,
    OuterRef,
    Q,
    QuerySet,
    When,
)

from accounts.models import Player
from core import statements
from core.names import tidy_id
from games.models import GAME_ENTRIES, LogEntry, Seat, Status, Table, TableKind
from games.tables import store
from games.tables.loaded import LoadedTable, no_such_table
from games.tables.policies import POLICIES
from games.tables.stored_events import StoredEvents

MOST_EXPORTED_SWITCHES = 3000
# In one value, which the server passes on to a bot's process without decoding it.
EVENTS = f"""
    SELECT {"group_concat" if statements.ON_SQLITE else "string_agg"}(
        '[' || seq || ',' || CAST(events AS text) || ']', ','
    ) FROM {LogEntry._meta.db_table}
    WHERE table_id = %s AND seq <= %s AND kind IN ({", ".join(f"'{kind}'" for kind in GAME_ENTRIES)})"""


def load_many(table_ids: list[str]) -> list[LoadedTable]:
    found = store.read(table_ids)
    return [LoadedTable(*found[table_id]) for table_id in table_ids if table_id in found]


def load_for_player(table_id: str, player_id: str) -> LoadedTable:
    for loaded in load_many([table_id]):
        loaded.require_member(player_id)
        return loaded
    raise no_such_table()


def load_for_reader(table_id: str, player_id: str) -> LoadedTable:
    """For a member or an onlooker."""
    for loaded in load_many([table_id]):
        if loaded.is_visible_to(player_id):
            return loaded
    raise no_such_table()


def load_by_watch_code(code: str) -> LoadedTable:
    for loaded in load_many(
        list(Table.objects.filter(watch_code=tidy_id(code)).values_list("id", flat=True))
    ):
        return loaded
    raise no_such_table()


def seq_for_recipient(table_id: str, player_id: str | None, watch_code: str | None) -> int | None:
    """None unless the player is a member, or the code is that of its watch link."""
    member = Q(host=player_id) | Q(seats__player=player_id) if player_id else Q(id=None)
    tables = Table.objects.filter(member | Q(watch_code=watch_code) if watch_code else member, id=table_id)
    return next(iter(tables.values_list("seq", flat=True)), None)


def seq_for_onlooker(table_id: str, player_id: str) -> int | None:
    table = Table.objects.filter(id=table_id).first()
    return table.seq if table and POLICIES[table.kind].lets_look(table, player_id) else None


def seqs_of(table_ids: list[str]) -> dict[str, int]:
    """As one row of JSON: SQLite hands the interpreter to other threads at each row, and must wait for it."""
    function = "JSON_GROUP_OBJECT" if statements.ON_SQLITE else "JSONB_OBJECT_AGG"
    by_id = Aggregate("id", "seq", function=function, output_field=JSONField())
    return Table.objects.filter(id__in=table_ids).aggregate(seqs=by_id)["seqs"] or {}


def events_of(loaded: LoadedTable) -> StoredEvents:
    ((entries,),) = statements.read(EVENTS, [loaded.table.id, loaded.table.seq])
    return StoredEvents(loaded.game, f"[{entries or ''}]")


def tables_of(player_id: str) -> QuerySet[Table]:
    seated = Seat.objects.filter(player=player_id).order_by().values("table")
    return Table.objects.filter(
        id__in=seated.union(Table.objects.filter(host=player_id).values("id"), all=True)
    )


def tables_with(player: Player) -> QuerySet[Table]:
    """A player's tables, or those where a profile sits."""
    if not player.keeper_id:
        return tables_of(player.id)
    return Table.objects.filter(id__in=Seat.objects.filter(profile=player).order_by().values("table"))


def retries_of(player_id: str) -> QuerySet[Table]:
    """The latest first."""
    seated = Seat.objects.filter(player=player_id).order_by().values("table")
    return Table.objects.filter(id__in=seated, kind=TableKind.RETRY).order_by("-created_at", "id")


def by_urgency(tables: QuerySet[Table], player_id: str) -> QuerySet[Table]:
    """Those that wait for this player first, nearest deadline first. Then other games, lobbies, the past."""
    my_seats = Seat.objects.filter(table=OuterRef("id"), player=player_id)
    mask: Any = ExpressionWrapper(OuterRef("waiting_mask"), IntegerField())
    asked = my_seats.alias(bit=mask.bitrightshift(F("number")).bitand(1)).filter(bit=1)
    rank = Case(
        When(Exists(asked), status=Status.PLAYING, then=0),
        When(status=Status.PLAYING, then=1),
        When(status=Status.LOBBY, then=2),
        When(status=Status.FINISHED, then=3),
        default=4,
    )
    return tables.order_by(rank, F("deadline").asc(nulls_last=True), "-updated_at", "id")


def log_of(table: Table) -> QuerySet[LogEntry]:
    """The log as it stood when `table` was read."""
    return LogEntry.objects.filter(table=table.id, seq__lte=table.seq)


def game_log_of(table: Table) -> QuerySet[LogEntry]:
    return log_of(table).filter(kind__in=GAME_ENTRIES)


def exported_log_of(table: Table) -> list[LogEntry]:
    """The whole log. Only a table stored before logs had a limit can lose some of its switches."""
    if table.seq <= MOST_EXPORTED_SWITCHES:
        return list(log_of(table))
    switches = log_of(table).exclude(kind__in=GAME_ENTRIES)[:MOST_EXPORTED_SWITCHES]
    return sorted([*game_log_of(table), *switches], key=attrgetter("seq"))
