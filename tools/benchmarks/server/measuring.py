"""The measurements that several parts take."""

from contextlib import suppress

import psutil

from tools.benchmarks.server import driver, tablee_client
from tools.benchmarks.server.report import figure, verdict


async def in_turns(rounds, measure, *servers):
    """Each server's results, taken in turns so that a drift of the machine weighs on all alike."""
    return zip(*[[await measure(server) for server in servers] for _ in range(rounds)], strict=True)


async def rate(server):
    return (await driver.busy_tables(tablee_client, server)).rate


def processor_seconds(*services):
    """With their child processes, even those that have ended."""
    total = 0
    for parent in (psutil.Process(service.child.pid) for service in services):
        for process in parent, *parent.children():
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def compare_waits(without, beside, what, *, at_most):
    """Each p99 is of all the rounds' moves together, since one round has too few slow ones."""
    found = []
    for label, rounds in [(f"Without {what}", without), (f"With {what}", beside)]:
        together = driver.Round(0, [wait for one in rounds for wait in one.waits])
        figure(f"{label}: p50", [one.wait(50) for one in rounds], "ms")
        figure(f"{label}: the slowest", [1000 * max(one.waits) for one in rounds], "ms")
        found.append(figure(f"{label}: p99 of {len(together.waits):,} moves", [together.wait(99)], "ms"))
    verdict("Ratio of the p99", found[1] / found[0], at_most=at_most)
