import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import models
from django.test.utils import isolate_apps

from core.sql import Columns
from games.models import Seat, Table
from games.tables import store
from tests.games.seating import sit_down


@pytest.mark.parametrize(
    "field",
    [
        models.DurationField(),
        models.UUIDField(),
        models.DecimalField(),
        models.DateTimeField(auto_now=True),
        models.IntegerField(db_column="other"),
    ],
)
@isolate_apps("games")
def test_a_field_that_would_be_misread_or_not_saved_is_refused_by_name(field):
    meta = type("Meta", (), {"app_label": "games"})
    model = type("Later", (models.Model,), {"__module__": __name__, "Meta": meta, "added": field})
    with pytest.raises(ImproperlyConfigured, match=r"games\.Later\.added"):
        Columns(model)


@pytest.mark.both_databases
def test_json_that_is_edited_in_place_is_saved_each_time(guest):
    table, seats, _ = store.lock(sit_down(guest(), guest()).id)
    writes = store.Writes()
    writes.track(table, seats)
    for value in (1, 2):
        table.options["added"] = seats[0].orders["added"] = value
        writes.flush()
        assert (Table.objects.get().options["added"], Seat.objects.first().orders) == (
            value,
            {"added": value},
        )
