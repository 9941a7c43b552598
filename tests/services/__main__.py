"""Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL, unless it is set already."""

import os
import subprocess
import sys
from contextlib import ExitStack

from tests.services.stores import Postgres

with ExitStack() as stack:
    address = os.environ.get("TEST_DATABASE_URL") or stack.enter_context(Postgres()).new_database()
    sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": address}).returncode)
