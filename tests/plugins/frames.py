"""Runs each test on one large block of Python's frame stack.

CPython keeps frames in blocks of 16 kB, and maps and unmaps one whenever a call crosses the end of the last.
Under pytest and Django's middleware, the ORM does so all the time, which takes a third of a request's time.
A frame that needs just over 512 kB gets a block of 1 MB, and the calls below it use the other half.
"""

import pytest


def pytest_configure():
    run_phase = (
        pytest.CallInfo.from_call.__func__
    )  # Collection, set-up, the test and teardown all go through it.
    run_phase.__code__ = run_phase.__code__.replace(co_stacksize=2**16)
