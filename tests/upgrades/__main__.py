"""Stores a small site as this version makes it, for every later version to open."""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.services import sites
from tests.upgrades.sample_site import populate

folder = Path(__file__).with_name("sites") / version("tablee")
folder.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as scratch, sites.embedded(Path(scratch)) as site:
    kept = populate(site.servers[0])
    site.tablee("backup", "--replace", folder / "backup.zip").check_returncode()
(folder / "household.json").write_text(json.dumps(kept, indent=1) + "\n")
print(f"Stored a site in {folder}")
