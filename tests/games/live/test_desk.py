import asyncio
import time

import pytest

from accounts.refusals import Refusal
from games.actions import play
from games.live import desk

STREAM = 3000


def test_a_stream_of_moves_by_http_does_not_hold_back_a_move_by_socket(transactional_db):
    sent, stopped = [], []

    def send_another(_outcome=None):
        if len(sent) < STREAM and not stopped:
            sent.append(time.sleep(0.002))
            play.queue(play.Attempt("nowhere", "sam", 1, {}, None, send_another))

    async def move_twice():
        for _ in range(2):
            with pytest.raises(Refusal):
                await desk.move("nowhere", "léa", 1, {}, None)

    send_another()
    try:
        asyncio.run(move_twice())
        assert len(sent) < STREAM
    finally:
        stopped.append(True)
        desk._mover.submit(desk._play_arrived).result()
