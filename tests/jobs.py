"""Runs the jobs of `make test` side by side, goes on after a failure, and lists each one's result and time.

`python -m tests.jobs "A B" "C D"` takes two lists of make's targets. The first drive browsers and real
servers, which wait for timers and can time out, so they run one after the other. The second only compute.
They run two at a time at a lower priority, and so fill both cores whenever the first wait.
"""

import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

# `make test` has made both. A new build would empty the folder that running servers read.
MAKE = ["make", "--no-print-directory", "--assume-old=services", "--assume-old=config/dist/index.html"]
LOW_PRIORITY = ["nice", "-n", "8"]


@dataclass
class Outcome:
    job: str
    passed: bool
    seconds: float

    def __str__(self):
        minutes, seconds = divmod(round(self.seconds), 60)
        return f"{'passed' if self.passed else 'FAILED'} {minutes:3}:{seconds:02}  {self.job}"


def run(job, prefix=()):
    began = time.monotonic()
    command = [*prefix, *MAKE, job]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    outcome = Outcome(job, done.returncode == 0, time.monotonic() - began)
    print(f"\n===== {outcome}\n{done.stdout.decode(errors='replace')}", end="", flush=True)
    return outcome


def main(waiting, computing):
    began, left = time.monotonic(), deque(computing.split())
    outcomes = []

    def compute():
        with suppress(IndexError):
            while True:
                outcomes.append(run(left.popleft(), LOW_PRIORITY))

    beside = [Thread(target=compute, daemon=True) for _ in range(2)]
    for thread in beside:
        thread.start()
    for job in waiting.split():
        outcomes.append(run(job))
    for thread in beside:
        thread.join()
    assert len(outcomes) == len(waiting.split() + computing.split()), "A job could not be run."
    total = Outcome("in all", all(outcome.passed for outcome in outcomes), time.monotonic() - began)
    print("", *outcomes, total, sep="\n")
    return not total.passed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
