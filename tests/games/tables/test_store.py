from datetime import UTC, datetime, timedelta, timezone

import pytest
from django.forms import model_to_dict

from games.models import Seat, Table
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
