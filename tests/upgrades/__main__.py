"""Stores this version's `site` or its `api`, for every later version to keep. Older ones stay as they are."""

import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.services import sites
from tests.upgrades import sample_club, sample_site
from tests.upgrades.release import PROMISED, ROOT, STORED, VERSION


def store_site():
    (folder := STORED / VERSION).mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch, sites.embedded(Path(scratch), movable_clock=True) as site:
        household = sample_site.populate(site.servers[0])
        club = sample_club.populate(site)
        site.tablee("backup", "--replace", folder / "backup.zip").check_returncode()
    for name, kept in (("household", household), ("club", club)):
        (folder / f"{name}.json").write_text(json.dumps(kept, indent=1, ensure_ascii=False) + "\n", "utf-8")
    return folder


def store_api():
    path = PROMISED / f"{VERSION}.json.gz"
    path.write_bytes(gzip.compress((ROOT / "frontend/openapi.json").read_bytes(), mtime=0))
    return path


print("Stored", {"site": store_site, "api": store_api}[sys.argv[1]]().relative_to(ROOT))
