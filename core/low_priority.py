"""Starts a Python process that gets only the processor time that the server leaves."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

NICENESS = 10


def start(module: str, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
    """Its input is a pipe, which closes when this process ends, even by kill -9.

    It has a process group of its own, so Ctrl-C reaches only its parent. It stays in its parent's session,
    because Linux shares the processor equally between sessions, whatever their niceness.
    """
    if sys.platform == "win32":
        options["creationflags"] = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    else:
        options["process_group"] = 0
    command = [sys.executable, "-P", "-m", module, *arguments]
    child: subprocess.Popen[bytes] = subprocess.Popen(command, stdin=subprocess.PIPE, **options)
    if sys.platform != "win32":
        with suppress(OSError):  # It has ended already.
            os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    if sys.platform == "linux":
        with suppress(OSError):  # If memory runs out, it is killed first.
            Path(f"/proc/{child.pid}/oom_score_adj").write_text("1000")
    return child
