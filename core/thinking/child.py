"""The child process: it reads calls from its input, and writes what they return. It imports no Django."""

import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread


def read_calls(calls: SimpleQueue[bytes]) -> None:
    """It goes on reading during a call, so that the process ends as soon as its parent does."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def answer(call: bytes) -> bytes | str:
    """The pickled result, or what went wrong."""
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps(function(*arguments))
    except Exception as error:
        return type(error).__name__


def main() -> None:
    calls: SimpleQueue[bytes] = SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    Thread(target=read_calls, args=[calls], daemon=True).start()
    try:
        while True:
            pickle.dump(answer(calls.get()), answers)
            answers.flush()
    finally:
        os._exit(1)  # The usual exit would wait for the thread that reads.


if __name__ == "__main__":
    main()
