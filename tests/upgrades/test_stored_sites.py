import json

import pytest

from tests.services.server import Server, tablee
from tests.services.system_clock import SystemClock
from tests.upgrades import sample_club, sample_site
from tests.upgrades.release import STORED

HOUR = 3600


def kept(version, name):
    path = STORED / version / f"{name}.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else None


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("version", sorted(folder.name for folder in STORED.iterdir()))
def test_a_site_stored_by_each_version_opens_and_its_games_end(tmp_path, postgres, version, database):
    settings = {"DATABASE_URL": postgres.new_database()} if database == "postgresql" else {}
    restored = tablee(tmp_path, "restore", STORED / version / "backup.zip", **settings)
    assert restored.returncode == 0, f"{restored.stderr}\nBefore a release, 'make stored-site' makes it anew."
    server = Server(tmp_path, **settings)
    if club := kept(version, "club"):
        # A season and a daily deal end on a date. So whatever the date is, the site has been off for an hour.
        clock = SystemClock(tmp_path / "clock")
        clock.move_to(club["stored_at"])
        clock.set_back(-HOUR)
        clock.govern(server)
    with server:
        if club:
            sample_club.check_and_play_on(server, club)
        sample_site.check_and_play_on(server, kept(version, "household"))
        checked = tablee(tmp_path, "check", **settings)
        assert checked.returncode == 0, checked.stdout
