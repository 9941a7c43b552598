"""What has been reported against other tournament software, on a real site of each size."""

import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import combinations, count
from threading import Barrier

import pytest
import requests

from tests.services import sites
from tests.services.client import Player
from tests.services.process import wait_until

SIZES = {"SQLite": sites.embedded, "PostgreSQL": partial(sites.large, workers=2)}


@pytest.fixture(scope="module", params=SIZES)
def site(request, tmp_path_factory):
    with SIZES[request.param](tmp_path_factory.mktemp("site"), movable_clock=True) as started:
        yield started
        assert [
            one.log for one in (*started.servers, *started.workers) if '"level": "error"' in one.log
        ] == []


class Club:
    """Its members take the site's servers in turn."""

    def __init__(self, site, size, **chosen):
        self.site, self.numbers, self.by_id = site, count(), {}
        self.organiser = self._guest("Organiser")
        club = self.organiser.post("clubs/", name="Les Martin", **chosen)
        self.path, self.code = f"clubs/{club['id']}/", club["invite_code"]
        self.members = [self.add(f"Player {number}") for number in range(size)]

    def _guest(self, name):
        guest = Player.guest(self.site.servers[next(self.numbers) % len(self.site.servers)], name)
        return self.by_id.setdefault(guest.id, guest)

    def add(self, name):
        (member := self._guest(name)).post(f"club-invites/{self.code}/accept/")
        return member


class Tournament:
    def __init__(self, club, entrants, format="night", **chosen):
        self.club, self.organiser = club, club.organiser
        chosen |= {"format": format, "game": "mantis", "options": {"short": True}, "turn_seconds": None}
        self.path = f"tournaments/{self.organiser.post(f'{club.path}tournaments/', **chosen)['id']}/"
        for entrant in entrants:
            entrant.post(f"{self.path}join/")
        self.organiser.post(f"{self.path}start/")

    def seen(self):
        return self.organiser.get(self.path)

    def tables(self, round=""):
        return self.organiser.get(f"{self.path}tables/?round={round}")["results"]

    def points(self):
        standings = self.organiser.get(f"{self.path}standings/")["results"]
        return {line["player"]["id"]: line["points"] for line in standings}

    def wait_past(self, round):
        wait_until(lambda: (now := self.seen())["round"] > round or now["status"] == "finished", "the round")

    def play_out(self, round):
        self.organiser.post(f"{self.path}play-out/", round=round)
        self.wait_past(round)

    def resign(self, table, seat=-1):
        self.club.by_id[table["player_ids"][seat]].post(f"tables/{table['table_id']}/resign/")

    def meetings(self):
        return Counter(pair for one in self.tables() for pair in combinations(sorted(one["player_ids"]), 2))


def seated(tables):
    return sorted(one for table in tables for one in table["player_ids"])


def at_once(*actions):
    together = Barrier(len(actions))
    with ThreadPoolExecutor(len(actions)) as threads:
        list(threads.map(lambda action: (together.wait(), action()), actions))


def test_all_play_in_every_round_whatever_their_number_and_the_table_size(site):
    for entrants in (2, 3, 5, 7, 13, 17):
        club = Club(site, entrants)
        for table_size in range(2, 7):
            night = Tournament(club, club.members, rounds=2, table_size=table_size)
            night.play_out(1)
            assert (
                seated(night.tables(1)) == seated(night.tables(2)) == sorted(one.id for one in club.members)
            )


def test_four_meet_once_in_three_rounds_and_then_go_on_with_the_fewest_repeats(site):
    club = Club(site, 4)
    night = Tournament(club, club.members, rounds=5, table_size=2)
    for round in range(1, 6):
        if round == 3:
            assert list(night.meetings().values()) == [1] * 6
        night.play_out(round)
    assert sorted(night.meetings().values()) == [1, 1, 2, 2, 2, 2]


def test_the_last_two_games_of_a_round_end_at_once_and_make_one_next_round(site):
    club = Club(site, 4)
    night = Tournament(club, club.members, rounds=4, table_size=2)
    for round in range(1, 5):
        tables = night.tables(round)
        assert seated(tables) == sorted(member.id for member in club.members)
        resigning = [
            partial(club.by_id[table["player_ids"][0]].on(server).post, f"tables/{table['table_id']}/resign/")
            for table, server in zip(tables, (site.servers[0], site.servers[-1]), strict=True)
        ]
        # Starting again does nothing, except that each server then looks for a round to make.
        looking = [partial(club.organiser.on(server).post, f"{night.path}start/") for server in site.servers]
        at_once(*resigning, *looking)
        night.wait_past(round)
    assert len(night.tables()) == 8
    assert {len(member.get("tables/")["results"]) for member in club.members} == {4}
    assert sum(night.points().values()) == 800


def merge(guest, into):
    """The guest's browser logs in as another player."""
    api, csrf = f"{guest.server.url}/api/v1/", "c" * 32
    with requests.Session() as browser:
        browser.cookies.set("csrftoken", csrf, domain="127.0.0.1")
        for player in (guest, into):
            body = {"code": player.post("me/link-codes/")["code"], "client": "browser", "merge_guest": True}
            headers = {"X-CSRFToken": browser.cookies["csrftoken"]}
            browser.post(f"{api}link-codes/redeem/", json=body, headers=headers).raise_for_status()


def test_a_round_ends_though_people_leave_and_are_removed_erased_or_merged_and_one_comes_late(site):
    club = Club(site, 12)
    night = Tournament(club, club.members, rounds=3, table_size=2)
    for table in night.tables(1):
        night.resign(table)
    night.wait_past(1)
    before, tables = night.points(), night.tables(2)
    leaver, quitter, removed, erased, merged, taken_out = (club.by_id[one["player_ids"][0]] for one in tables)
    account, late = Player.guest(site.servers[0], "Account"), club.add("Late")
    at_once(
        partial(leaver.post, f"{night.path}leave/"),
        partial(quitter.call, "DELETE", f"{club.path}members/{quitter.id}/"),
        partial(club.organiser.call, "DELETE", f"{club.path}members/{removed.id}/"),
        partial(erased.call, "DELETE", "me/"),
        partial(merge, merged, account),
        partial(club.organiser.call, "DELETE", f"{night.path}entrants/{taken_out.id}/"),
        partial(late.post, f"{night.path}join/"),
    )
    assert night.seen()["round"] == 2
    account.post(f"tables/{tables[4]['table_id']}/resign/")
    night.wait_past(2)

    stayed = [table["player_ids"][1] for table in tables]
    assert seated(night.tables(3)) == sorted([*stayed, account.id, late.id])
    after = night.points()
    assert {one: after[one] for one in stayed} == {one: before[one] + 100 for one in stayed}
    assert [after[one.id] for one in (leaver, removed, account)] == [
        before[one.id] for one in (leaver, removed, merged)
    ]
    assert erased.id not in after


def test_names_that_look_like_formulas_are_text_in_a_spreadsheet(site):
    club = Club(site, 0)
    names = ["=1+1", "+33 6", "-Léa", "@Sam"]
    Tournament(club, [club.add(name) for name in names], rounds=1).play_out(1)
    text = club.organiser.ask("GET", f"{club.path}games.csv").content.decode("utf-8-sig")
    assert sorted(row["player"] for row in csv.DictReader(io.StringIO(text))) == sorted(
        f"'{one}" for one in names
    )


def test_the_clocks_change_on_the_night_that_a_day_and_a_season_end(site):
    """In Paris this Sunday has 25 hours, and half past two comes twice. It moves the clock, so it is last."""
    sunday = datetime(datetime.now(UTC).year + 1, 10, 31, tzinfo=UTC)
    sunday -= timedelta(days=sunday.isoweekday() % 7)

    def go_to(hours):
        site.clock.set_back(
            round((datetime.now(UTC) - sunday).total_seconds() - hours * 3600) - site.clock.behind[0]
        )

    go_to(-22.5)
    club = Club(site, 2, time_zone="Europe/Paris")
    season = Tournament(club, club.members, format="season", days=1)
    ends_at = datetime.fromisoformat(season.seen()["ends_at"])
    assert abs(ends_at - sunday - timedelta(hours=1.5)) < timedelta(minutes=5)
    deals = []
    for hours in (-2.1, -1.9, 0.5, 1.4, 1.6, 22.9, 23.1):
        go_to(hours)
        deals.append(club.organiser.post(f"{club.path}daily/")["id"])
        if hours == 1.6:
            season.wait_past(1)
        if hours < 1.5:  # Starting again has it do all that is due.
            assert club.organiser.post(f"{season.path}start/")["status"] == "playing"
    assert list(Counter(deals).values()) == [1, 5, 1]
