from datetime import UTC, datetime
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.analysis import progress
from games.analysis.models import ChoiceTally
from games.models import Table
from tests.people import ok


def tally(player, finished_at, choices, good, game="mantis"):
    table = Table.objects.create(
        game=game,
        rules_version=1,
        options={},
        planned_seats=2,
        invite_code=str(Table.objects.count()),
        status="finished",
        finished_at=finished_at,
    )
    ChoiceTally.objects.create(player_id=player.id, table=table, seat=0, choices=choices, good_choices=good)


@pytest.mark.both_databases
def test_progress_goes_by_month_in_my_time_zone_and_claims_nothing_from_too_few(guest):
    lea = guest("Léa")
    ok(lea.patch("me/", time_zone="Europe/Paris"))
    tally(lea, datetime(2026, 1, 10, tzinfo=UTC), 19, 19)
    with CaptureQueriesContext(connection) as few:
        assert ok(lea.get("me/progress/"))["results"][0]["trend"] is None
    queries_for_one_game = len(few)
    tally(lea, datetime(2026, 1, 31, 23, 30, tzinfo=UTC), 30, 12)
    tally(lea, datetime(2026, 2, 20, tzinfo=UTC), 20, 13)
    tally(lea, datetime(2026, 5, 1, tzinfo=UTC), 50, 40)
    tally(lea, datetime(2026, 5, 1, tzinfo=UTC), 2, 1, game="magot")
    with CaptureQueriesContext(connection) as many:
        magot, mantis_ = ok(lea.get("me/progress/"))["results"]
    assert len(many) <= queries_for_one_game
    assert (magot["trend"], mantis_["trend"]) == (None, "better")
    assert mantis_["months"] == [
        {"month": "2026-01", "games": 1, "choices": 19, "good_choices": 19, "share": None},
        {"month": "2026-02", "games": 2, "choices": 50, "good_choices": 25, "share": 0.5},
        {"month": "2026-05", "games": 1, "choices": 50, "good_choices": 40, "share": 0.8},
    ]


def test_a_player_who_does_not_change_is_seldom_told_that_they_did():
    def trend(*rates):
        found = [sum(rng.random() < rate for _ in range(40)) for rate in rates]
        return progress.trend_of([progress.ProgressMonth("", 1, 40, good, good / 40) for good in found])

    rng = Random(0)
    assert 0.92 < sum(trend(0.7, 0.7, 0.7, 0.7) == "unclear" for _ in range(500)) / 500 < 0.99
    assert (trend(0.3, 0.4, 0.9, 0.9), trend(0.9, 0.3), trend(1, 1)) == ("better", "worse", "unclear")
