"""Python runs this in each process that a test starts: tests/settings.py puts this folder on PYTHONPATH.

A short command spends a quarter of its time collecting garbage, mostly as it exits.
"""

import atexit
import gc

gc.set_threshold(50_000)
atexit.register(gc.freeze)
