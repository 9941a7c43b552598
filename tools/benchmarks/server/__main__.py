"""`make bench`, or `make bench ARGS="idle stored"` for some parts. docs/performance.md gives the method."""

import argparse
import resource
import tempfile
from pathlib import Path

import uvloop

from tools.benchmarks.server import against_peer, bots, open_pages, pings, season, stored_tables, two_servers

PARTS = {
    "peer": against_peer.compare,
    "idle": open_pages.compare,
    "pings": pings.compare,
    "servers": two_servers.compare,
    "bots": bots.compare,
    "season": season.compare,
    "stored": stored_tables.compare,
}
ON_REQUEST = {"peer-briefly": against_peer.compare_briefly}

parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar=f"{{{','.join(PARTS | ON_REQUEST)}}}")
parser.add_argument("--rounds", type=int, default=3)
given = parser.parse_args()
if unknown := set(given.parts) - set(PARTS | ON_REQUEST):
    parser.error(f"there is no part named {', '.join(unknown)}")

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
for name in given.parts or PARTS:
    # Not the system's temporary folder, which may be in memory, where syncing costs nothing.
    with tempfile.TemporaryDirectory(prefix="bench-", dir=".venv") as folder:
        uvloop.run((PARTS | ON_REQUEST)[name](Path(folder).absolute(), given.rounds))
