"""Prints the Python that make builds .venv/ with, unless PYTHON names one.

It is the one that runs this. But pyenv compiles Python without optimisations, and the system's own build is a
quarter faster, so that is taken if it has the same version and all that an installation needs.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

SYSTEM = "/usr/bin/python3"
IS_FIT = f"""
import ensurepip, os, sqlite3, ssl, sys, sysconfig
has_headers = os.path.exists(sysconfig.get_path("include") + "/Python.h")
sys.exit(not (has_headers and sys.version_info[:2] == {sys.version_info[:2]}))
"""


def pick() -> str:
    if (
        "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
        or not Path(SYSTEM).exists()
    ):
        return sys.executable
    return (
        sys.executable if subprocess.run([SYSTEM, "-c", IS_FIT], capture_output=True).returncode else SYSTEM
    )


if __name__ == "__main__":
    print(pick())
