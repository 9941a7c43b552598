from collections import Counter
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.merging import merge
from accounts.models import Player
from accounts.notices.models import Notice
from games.clubs.tournaments import progress, season_tables
from games.clubs.tournaments.models import Match, Tournament
from games.models import Table
from tests.games.clubs.tournaments.organising import OrganisedTournament, advance_what_is_due, organise
from tests.people import ok, refused


def started_season(club, **chosen):
    season = organise(club, *club.members, format="season", **chosen)
    season.order("start")
    return season


@pytest.mark.both_databases
def test_everyone_meets_everyone_at_once_and_the_best_is_champion(club_of):
    club = club_of(4)
    season = started_season(club)
    assert len({frozenset(table["player_ids"]) for table in season.tables()}) == len(season.running()) == 6
    assert len(season.tables(player_id=club.organiser.id)) == 3
    season.settle_round(loses=club.members.index)
    assert [
        (one["player"]["id"], one["place"], one["points"], one["played"]) for one in season.standings()
    ] == [(member.id, place, 400 - 100 * place, 3) for place, member in enumerate(club.members, 1)]
    (listed,) = ok(club.members[3].get(f"{club.path}tournaments/"))["results"]
    assert (listed["status"], listed["next_id"]) == ("finished", None)
    assert [one["id"] for one in listed["champions"]] == [club.organiser.id]


def test_nobody_joins_a_season_that_has_begun(club_of):
    club = club_of(3)
    season = organise(club, *club.members[:2], format="season")
    season.order("start")
    assert "too late" in refused(club.members[2].post(f"{season.path}join/"), 409, "wrong_status")["detail"]
    ok(club.members[1].post(f"{season.path}join/"))


def between_tables(act):
    """Calls `act` with the number of a season's tables that have been dealt with, after each."""
    done = count(1)
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: act(next(done)))
    return patch.object(season_tables, "time", clock)


def killed_after(tables):
    def kill(done):
        if done == tables:
            raise KeyboardInterrupt

    return between_tables(kill)


@pytest.mark.both_databases
def test_a_merge_an_erasure_and_a_freeze_hold_for_the_tables_made_after(club_of, guest):
    club, account = club_of(5), guest("Noé")
    erased, merged = club.members[1:3]

    def interfere(done):
        if done == 1:
            ok(erased.delete("me/"), 204)
            merge(Player.objects.get(id=merged.id), into=Player.objects.get(id=account.id))
            Tournament.objects.update(frozen=True)

    with between_tables(interfere):
        season = started_season(club)
    first, *later = season.tables()
    assert len(season.tables(player_id=account.id)) >= 3
    present = {account.id, *(one.id for one in club.members)} - {erased.id, merged.id}
    for table in later:
        row = Table.objects.get(id=table["table_id"])
        assert row.frozen
        assert {seat.player_id for seat in row.seats.all()} == set(table["player_ids"]) <= present
    assert len(later) == 6 - (set(first["player_ids"]) <= present)
    assert not Match.objects.filter(status="planned").exists()


@pytest.mark.both_databases
def test_a_large_season_whose_maker_is_killed_is_completed_once(club_of, clock):
    club = club_of(12)
    with patch.object(progress, "advance"):
        season = started_season(club)
    with killed_after(5), pytest.raises(KeyboardInterrupt):
        progress.advance(season.id)
    assert len(season.tables()) == 5
    assert not Notice.objects.filter(kind="tournament_round").exists()
    clock.run(seconds=progress.CLAIM.seconds)
    advance_what_is_due()
    assert Notice.objects.filter(kind="tournament_round").count() == 12
    assert Table.objects.count() == Match.objects.count() == 48
    assert set(Counter(one for table in season.tables() for one in table["player_ids"]).values()) == {8}


def test_the_next_season_starts_by_itself_without_those_who_never_moved_or_skip(club_of, clock):
    club = club_of(6)
    mover, other, skipper, absent, leaver, newcomer = club.members
    season = organise(
        club, *club.members[:5], format="season", game="magot", days=7, repeat=True, turn_seconds=None
    )
    season.order("start")
    for table in season.running():
        for seat in table.seen_by()["waiting_for"]:
            if table.players[seat] is not absent:
                table.move(seat)
    ok(leaver.post(f"{season.path}leave/"))
    clock.run(days=7)
    advance_what_is_due()
    following = OrganisedTournament(season.seen()["next_id"], club)
    expected = {"status": "open", "number": 2, "game": "magot", "days": 7, "repeat": True, "entrants": 3}
    assert following.seen().items() >= expected.items()
    ok(skipper.post(f"{following.path}leave/"))
    ok(newcomer.post(f"{following.path}join/"))
    clock.run(days=3, seconds=-1)
    advance_what_is_due()
    assert following.seen()["status"] == "open"
    clock.run(seconds=1)
    advance_what_is_due()
    assert {one for table in following.tables() for one in table["player_ids"]} == {
        mover.id,
        other.id,
        newcomer.id,
    }


def test_seasons_that_nobody_plays_stop_repeating(club_of, clock):
    season = started_season(club_of(2), days=1, repeat=True)
    for days in (1, 3):
        clock.run(days=days)
        advance_what_is_due()
    following = OrganisedTournament(season.seen()["next_id"], season.club).seen()
    assert (following["status"], following["next_id"]) == ("cancelled", None)


@pytest.mark.both_databases
@pytest.mark.parametrize("control", ["freeze", "resume"])
def test_all_tables_are_locked_before_a_freeze_writes_their_shared_notices_once(club_of, control):
    club = club_of(4)
    season = organise(club, *club.members, format="season")
    season.order("start")
    if control == "resume":
        season.order("freeze")
    with CaptureQueriesContext(connection) as queries:
        season.order(control)
    statements = [query["sql"] for query in queries]
    [notices] = [at for at, sql in enumerate(statements) if "INSERT INTO notices_notice" in sql]
    assert not any("FROM games_table " in sql.replace('"', "") for sql in statements[notices:])
    assert {table.row.frozen for table in season.running()} == {control == "freeze"}
