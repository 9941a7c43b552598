import asyncio
import time

import pytest

from core.errors import ApiError
from games.tables import move_queue
from games.tables.actions import moves

STREAM = 3000


def test_a_stream_of_moves_by_http_does_not_hold_back_a_move_by_socket(transactional_db):
    sent, stopped = [], []

    def send_another(_outcome=None):
        if len(sent) < STREAM and not stopped:
            sent.append(time.sleep(0.002))
            moves.queue(moves.Attempt("nowhere", "sam", 1, {}, None, send_another))

    async def move_twice():
        for _ in range(2):
            with pytest.raises(ApiError):
                await move_queue.move("nowhere", "léa", 1, {}, None)

    send_another()
    try:
        asyncio.run(move_twice())
        assert len(sent) < STREAM
    finally:
        stopped.append(True)
        move_queue._mover.submit(move_queue._play_arrived).result()
