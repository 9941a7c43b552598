"""With real child processes. `os.getpid` tells where a call ran."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random, SystemRandom

import psutil
import pytest

from core import low_priority
from core.thinking import pool as pools
from core.thinking.pool import Pool
from tests.services.process import TIMEOUT, is_alive, wait_until

pytestmark = pytest.mark.process

HERE = os.getpid()
# It starts a call that never ends, in a child that then prints its id.
PARENT = """
from core.thinking.pool import Pool
try:
    Pool("tests", patience=600).run(exec, "import os; print(os.getpid(), flush=True)\\nwhile True: pass")
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.fixture
def pool():
    yield (made := Pool("tests", patience=TIMEOUT))
    made._end_child()


def child_of(pool):
    pid = pool.run(os.getpid)
    assert pid != HERE
    return psutil.Process(pid)


def test_calls_share_one_child_of_low_priority_in_this_session(pool):
    child = child_of(pool)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda number: pool.run(abs, -number), range(50))) == list(range(50))
    assert pool.run(Random.random, Random(7)) == Random(7).random()
    assert pool.run(SystemRandom.random, SystemRandom()) != pool.run(SystemRandom.random, SystemRandom())
    assert child_of(pool) == child
    assert child.nice() == min(psutil.Process().nice() + low_priority.NICENESS, 19)
    assert (os.getsid(child.pid), os.getpgid(child.pid)) == (os.getsid(0), child.pid)


def test_an_idle_child_ends_and_leaves_no_other_process(pool, monkeypatch):
    monkeypatch.setattr(pools, "IDLE_SECONDS", 0)
    before = set(psutil.Process().children(recursive=True))
    for _ in range(2):
        assert pool.run(os.getpid) != HERE
        wait_until(lambda: set(psutil.Process().children(recursive=True)) <= before, "the child to end")


def test_the_functions_own_error_is_raised(pool):
    with pytest.raises(ZeroDivisionError):
        pool.run(divmod, 1, 0)


@pytest.mark.parametrize("failure", ["os.kill(os.getpid(), 9)", "bytes(2**60)"], ids=["killed", "no memory"])
def test_a_call_whose_child_fails_runs_here_and_the_next_gets_a_new_child(pool, failure):
    assert pool.run(eval, f"(os := __import__('os')).getpid() == {HERE} or {failure}") is True
    child_of(pool)


def test_a_child_that_died_while_idle_is_replaced(pool):
    (child := child_of(pool)).kill()
    wait_until(lambda: pool._child.poll(), "the child to die")
    assert child_of(pool) != child


def test_only_one_call_waits_for_a_frozen_child_which_is_then_replaced(pool, monkeypatch, caplog):
    timers = []
    monkeypatch.setattr(pools.Timer, "start", lambda timer: timers.append(timer))
    monkeypatch.setattr(pools, "GRACE_SECONDS", 0)
    (child := child_of(pool)).suspend()
    wait_until(lambda: child.status() == psutil.STATUS_STOPPED, "the child to stop")
    pool.patience = 0.01
    wait_until(lambda: pool.run(os.getpid) == HERE and timers, "a call to reach the child")
    pool.patience, waits = 0, len(caplog.records)
    assert pool.run(os.getpid) == HERE
    assert len(caplog.records) == waits
    timers[0].run()
    pool.patience = TIMEOUT
    assert child_of(pool) != child
    assert not is_alive(child)


@pytest.mark.parametrize("ending", ["kill -9", "kill -9, with its child frozen", "Ctrl-C"])
def test_a_child_ends_with_its_parent_even_in_mid_call(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PARENT], start_new_session=True, **pipes) as parent:
        child = psutil.Process(int(parent.stderr.readline()))
        if "frozen" in ending:
            child.suspend()
            wait_until(lambda: child.status() == psutil.STATUS_STOPPED, "the child to stop")
        os.killpg(parent.pid, signal.SIGINT if ending == "Ctrl-C" else signal.SIGKILL)
        assert parent.communicate(timeout=TIMEOUT) == ("stopped\n" if ending == "Ctrl-C" else "", "")
    wait_until(lambda: not is_alive(child), "the child to end")
