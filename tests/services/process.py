"""A child process that a test can start, stop, kill and start again."""

import fcntl
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import gettempdir

import psutil

TIMEOUT = 90
PORTS = range(10_100, 32_000)  # Browsers refuse 10080.


@cache
def _reservations():
    """Byte N of this file is locked for as long as a process of the tests may use port N."""
    return Path(gettempdir(), f"tablee-ports-{os.getuid()}").open("a"), set()


def free_port():
    """No other test gets it, and clients get higher ones, so it stays free while its owner is down."""
    file, mine = _reservations()
    while True:
        port = PORTS[int.from_bytes(os.urandom(2)) % len(PORTS)]
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, port)
            if port not in mine:
                mine.add(port)
                return port


def wait_until(condition, what="the condition", seconds=TIMEOUT):
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Process:
    """As a context manager, it is started on entry and killed on exit."""

    stop_signal = signal.SIGINT

    def __init__(self, command, log_file, **options):
        self.command, self.log_file, self.options = command, Path(log_file), options
        self.child = None
        self.log_start = 0

    def is_ready(self):
        raise NotImplementedError

    @property
    def log(self):
        """All that it has printed, over all of its starts."""
        return self.log_file.read_text(errors="replace")

    def has_printed(self, text):
        return text.encode() in self.log_file.read_bytes()[self.log_start :]

    @property
    def is_running(self):
        return self.child is not None and self.child.poll() is None

    def launch(self):
        with self.log_file.open("ab") as log:
            self.log_start = log.tell()
            self.child = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.options
            )
        return self

    def wait_ready(self):
        try:
            wait_until(lambda: not self.is_running or self.is_ready(), f"{self.command} to start")
            if not self.is_running:
                raise RuntimeError(f"{self.command} ended:\n{self.log[-4000:]}")
        except BaseException:
            self.kill()
            raise
        return self

    def start(self):
        return self.launch().wait_ready()

    def stop(self, how=None):
        """Asks it to end, as Ctrl-C does, and returns its exit status."""
        self.child.send_signal(how or self.stop_signal)
        return self.child.wait(TIMEOUT)

    def kill(self):
        """kill -9, with its children."""
        if not self.is_running:
            return
        self.child.send_signal(signal.SIGSTOP)  # So that it starts no child in between.
        children = psutil.Process(self.child.pid).children(recursive=True)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.child.kill()
        self.child.wait()
        wait_until(lambda: not any(map(is_alive, children)), "its children to die")

    @contextmanager
    def frozen(self):
        """SIGSTOP, with its children, for as long as this lasts."""
        self._for_each(psutil.Process.suspend)
        try:
            yield
        finally:
            self._for_each(psutil.Process.resume)

    @contextmanager
    def disk_full(self):
        """Every write to a file fails, for it and its children, for as long as this lasts."""

        def limit_files_to(size):
            def limit(process):
                command = ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"]
                # As its own user, which for PostgreSQL is another.
                done = subprocess.run(command, **self.options, capture_output=True)
                assert not (done.returncode and is_alive(process)), done.stderr

            self._for_each(limit)

        limit_files_to(0)
        try:
            yield
        finally:
            if self.is_running:
                limit_files_to("unlimited")

    def _for_each(self, act):
        """The parent comes first, so that a child that it starts meanwhile is not missed."""
        with suppress(psutil.NoSuchProcess):
            act(parent := psutil.Process(self.child.pid))
            for child in parent.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    act(child)

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
