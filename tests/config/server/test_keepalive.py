import asyncio

import uvicorn
from uvicorn.server import ServerState
from websockets.asyncio.client import connect

from config.server.protocols import WebSocketProtocol

INTERVAL = 3600


async def echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        await send({"type": "websocket.send", "text": text})


def test_a_client_is_asked_whether_it_lives_only_once_it_has_been_quiet():
    async def scenario():
        config, state = uvicorn.Config(echo, ws_ping_interval=INTERVAL, log_config=None), ServerState()
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: WebSocketProtocol(config, state, {}), "127.0.0.1", 0)
        async with server, connect(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}") as client:
            (protocol,) = state.connections
            protocol.heard_at -= INTERVAL
            await client.send("hello")
            await client.recv()
            first_timer = protocol.ping_timer
            protocol.send_keepalive_ping()
            assert not protocol.pending_ping_payload
            assert protocol.ping_timer not in (None, first_timer)

            protocol.heard_at -= INTERVAL
            protocol.send_keepalive_ping()
            assert protocol.pending_ping_payload

    asyncio.run(scenario())
