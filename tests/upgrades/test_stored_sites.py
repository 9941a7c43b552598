import json
from pathlib import Path

import pytest

from tests.services import sites
from tests.services.server import tablee
from tests.upgrades.sample_site import check_and_play_on

STORED = Path(__file__).with_name("sites")


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("version", sorted(folder.name for folder in STORED.iterdir()))
def test_a_site_stored_by_each_version_opens_and_its_games_end(tmp_path, postgres, version, database):
    settings = {"DATABASE_URL": postgres.new_database()} if database == "postgresql" else {}
    restored = tablee(tmp_path, "restore", STORED / version / "backup.zip", **settings)
    assert restored.returncode == 0, f"{restored.stderr}\nBefore a release, 'make stored-site' makes it anew."
    with sites.embedded(tmp_path, **settings) as site:
        check_and_play_on(site.servers[0], json.loads((STORED / version / "household.json").read_text()))
        assert site.tablee("check").returncode == 0
