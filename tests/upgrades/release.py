"""What each release leaves behind."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Not the installed version, which may be stale: a new site would then replace that of the last release.
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
STORED = Path(__file__).with_name("sites")
PROMISED = Path(__file__).with_name("promised")
