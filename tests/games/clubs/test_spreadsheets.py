import csv
import io
from datetime import datetime

import pytest
from python_calamine import CalamineWorkbook

from games.clubs.results import sheets, writing
from tests.games.clubs.daily import playing as daily
from tests.games.clubs.founding import found_club
from tests.games.clubs.tournaments.organising import advance_what_is_due, organise
from tests.people import ok, refused

# Each name, and its cell in a CSV file.
NAMES = {
    **{name: name for name in ("Léa N’Diaye", "Tom 2", "May", 'Zoé, "Zaza"', "محمد", "<r>&</r>", "_x0041_")},
    **{name: f"'{name}" for name in ("=1+1", "+33 6", "-Tom", "-5", "@Tom", "007", "1/2", "1e5", "TRUE")},
    **{name: f"'{name}" for name in ("Marzo 2", "1 Okt", "Wahr", "Vero")},
    **{name: f"'{name}" for name in ("May 2", "3 août", "12:30", "＝1+1", "#N/A")},
    "Tom;=1+1;": "Tom;'=1+1;",
    "{=1+1}": "'{=1+1}",
    "http://example.org": "http://example.org",
}


def read_csv(response):
    assert response.status_code == 200, response.content
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response.getvalue().startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"))))


def read_xlsx(response):
    book = CalamineWorkbook.from_filelike(io.BytesIO(response.getvalue()))
    columns, *rows = book.get_sheet_by_index(0).to_python()
    return [dict(zip(columns, row, strict=True)) for row in rows]


def column(rows, name):
    return [row[name] for row in rows]


@pytest.fixture
def night(clock, guest):
    """Léa has beaten Sam, and Noé has beaten Zoé. The second round is under way."""
    players = [guest(name) for name in ("Léa", "Noé", "Sam", "Zoé")]
    club = found_club(*players, time_zone="Pacific/Auckland")
    night = organise(club, *players, format="night", rounds=2, table_size=2, turn_seconds=None)
    night.order("start")
    night.first = night.tables()
    night.settle_round(loses=players.index)
    return night


def test_names_stay_text_in_both_formats():
    sheet = writing.Sheet("Names", ["player", "score"], [(name, -3) for name in NAMES])
    assert read_xlsx(writing.xlsx_download("names", sheet)) == [{"player": one, "score": -3} for one in NAMES]
    assert read_csv(writing.csv_download("names", sheet)) == [
        {"player": cell, "score": "-3"} for cell in NAMES.values()
    ]


@pytest.mark.both_databases
def test_a_clubs_file_has_a_row_for_each_player_of_each_finished_game(night):
    club = night.club
    client = club.members[2].client
    rows = read_csv(client.get(f"/api/v1/{club.path}games.csv", headers={"Accept": "text/csv"}))
    finished = {one["table_id"]: ok(club.organiser.get(f"tables/{one['table_id']}/")) for one in night.first}
    assert sorted(column(rows, "player")) == ["Léa", "Noé", "Sam", "Zoé"]
    for row in rows:
        table, seat = finished[row["table_id"]], int(row["seat"])
        assert (row["game"], row["player"]) == ("mantis", table["seats"][seat]["name"])
        assert (row["score"], row["won"]) == (
            str(table["result"]["scores"][seat]),
            str(int(seat in table["result"]["winners"])),
        )
    in_xlsx = read_xlsx(club.organiser.get(f"{club.path}games.xlsx"))
    assert column(in_xlsx, "player") == column(rows, "player")
    assert set(column(in_xlsx, "finished_at")) == {datetime.fromisoformat("2027-03-02 01:00")}


def test_a_period_is_in_the_clubs_days_and_too_many_games_ask_for_one(night, monkeypatch):
    def games(**period):
        return night.club.organiser.get(f"{night.club.path}games.csv", **period)

    assert len(read_csv(games(since="2027-03-02", until="9999-12-31"))) == 4
    assert read_csv(games(since="0001-01-01", until="2027-03-01")) == []
    monkeypatch.setattr(sheets, "MAX_GAMES", 1)
    assert "shorter period" in refused(games(), 400, "invalid")["detail"]
    assert read_csv(games(since="2027-03-03")) == []


def test_a_tournaments_files_agree_with_its_standings(night):
    organiser = night.club.organiser
    shown = [(one["place"], one["player"]["name"], one["points"]) for one in night.standings()]
    standings = read_xlsx(organiser.get(f"{night.path}standings.xlsx"))
    assert [(row["place"], row["player"], row["points"]) for row in standings] == shown
    games = read_csv(organiser.get(f"{night.path}games.csv"))
    assert sorted((row["player"], float(row["points"]), row["won"]) for row in games) == sorted(
        (name, points, str(int(points == 100))) for _, name, points in shown
    )


def test_files_show_a_blocked_player_as_at_the_block_and_no_erased_name(night):
    lea, noe, sam, _ = night.club.members
    ok(lea.post("blocks/", player_id=noe.id))
    ok(noe.patch("me/", name="CALL ME"))
    ok(sam.delete("me/"), 204)
    for path in (f"{night.club.path}games", f"{night.path}games", f"{night.path}standings"):
        for rows in (read_csv(lea.get(f"{path}.csv")), read_xlsx(lea.get(f"{path}.xlsx"))):
            assert set(column(rows, "player")) == {"Léa", "Noé", "Former player", "Zoé"}


def test_a_pupil_is_named_in_the_file_and_an_erased_one_is_not(clock, guest):
    club = found_club(teacher := guest("Mme Petit"))
    pupils = [
        one["id"] for one in ok(teacher.post(f"{club.path}pupils/", names=["Tom", "Inès"]), 201)["added"]
    ]
    night = organise(club, format="night", rounds=1, options={"short": True})
    night.order("entrants", player_ids=pupils)
    night.order("start")
    night.order("play-out")
    advance_what_is_due()
    ok(teacher.delete(f"me/profiles/{pupils[1]}/"), 204)
    rows = read_csv(teacher.get(f"{club.path}games.csv"))
    assert {row["player"]: row["player_id"] for row in rows} == {"Tom": pupils[0], "Former player": ""}


def test_a_daily_game_is_left_out_for_whoever_may_not_know_of_it_yet(clock, guest):
    club = found_club(lea := guest("Léa"), sam := guest("Sam"))
    game = daily.finish(lea, club)
    assert column(read_csv(lea.get(f"{club.path}games.csv")), "table_id") == [game.id] * 2
    assert read_csv(sam.get(f"{club.path}games.csv")) == []
