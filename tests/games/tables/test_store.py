from datetime import UTC, datetime, timedelta, timezone

import pytest
from django.forms import model_to_dict

from games.models import LogEntry, Seat, Table
from games.tables import store
from tests.games.seating import sit_down

pytestmark = pytest.mark.both_databases


def test_sql_reads_what_the_orm_reads(guest):
    party = sit_down(guest("Léa"), bots=["easy"])
    table, seats, _ = store.lock_free([party.id, "unknown"])[0][party.id]
    for ours, theirs in zip([table, *seats], [party.row, *Seat.objects.all()], strict=True):
        typed = [
            {name: (type(value), value) for name, value in model_to_dict(row).items()}
            for row in (ours, theirs)
        ]
        assert typed[0] == typed[1]
    assert (seats[0].player.name, seats[0].player.is_guest, seats[1].player) == ("Léa", True, None)


@pytest.mark.parametrize(
    "time",
    [
        datetime(2027, 1, 1, tzinfo=UTC),
        datetime(2027, 6, 1, 1, 2, 3, 40, tzinfo=timezone(timedelta(hours=2))),
    ],
)
def test_the_orm_finds_what_sql_wrote(guest, time):
    party = sit_down(guest(), guest())
    table, seats, _ = store.lock(party.id)
    writes = store.Writes()
    writes.track(table, seats)
    table.due_at, table.result, table.deadline, seats[1].orders = time, {"é": "100%s"}, None, {"a": True}
    writes.flush()
    assert Table.objects.get(due_at=time, deadline=None).result == {"é": "100%s"}
    assert [seat.orders for seat in Seat.objects.all()] == [{}, {"a": True}]


def test_a_number_and_a_text_come_back_unchanged(guest):
    party = sit_down(guest(), guest())
    Table.objects.update(time_left=0.1 + 0.2, set_aside='["é", \\ 100%s]\n', result=None, opening="null")
    table, _, _ = store.lock(party.id)
    assert (table.time_left, table.set_aside) == (0.1 + 0.2, party.row.set_aside)
    assert (table.result, table.opening) == (None, "null")


def test_entries_that_are_written_together_keep_their_json_and_their_defaults(guest):
    party = sit_down(guest(), guest())
    writes, agreed = store.Writes(), ["host", 0, None]
    writes.entries = [
        store.ENTRIES.new(table_id=party.id, seq=seq, kind="handover", at=party.row.created_at, agreed_by=by)
        for seq, by in enumerate(agreed, 100)
    ]
    writes.flush()
    written = LogEntry.objects.filter(seq__gte=100, at=party.row.created_at, move__isnull=True)
    assert list(written.values_list("agreed_by", "events", "secret")) == [(by, [], False) for by in agreed]
    assert written.filter(agreed_by__isnull=True).count() == 1
