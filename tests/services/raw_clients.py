"""Clients on bare sockets, which never read and never stop sending."""

import json
import socket

from websockets.frames import Frame, Opcode

from tests.services.client import Player
from tests.services.process import TIMEOUT


def connect(server, request):
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(TIMEOUT)
    raw.connect(("127.0.0.1", server.port))
    raw.sendall(request.replace("\n", "\r\n").encode())
    return raw


def unread_socket(server):
    """It reads the start of the handshake's answer, and nothing more."""
    raw = connect(
        server,
        "GET /ws/ HTTP/1.1\nHost: localhost\nUpgrade: websocket\nConnection: Upgrade\n"
        f"Sec-WebSocket-Version: 13\nSec-WebSocket-Key: {'A' * 22}==\n"
        f"Authorization: Bearer {Player.guest(server).token}\n\n",
    )
    assert raw.recv(12) == b"HTTP/1.1 101"
    return raw


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


# What is sent first, then what is repeated.
FLOODS = {
    "messages": (b"", frame(Opcode.TEXT, json.dumps({"type": "?", "ref": "r" * 200}).encode())),
    "pings": (b"", frame(Opcode.PING, b"p" * 125)),
    "empty fragments": (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False)),
}


def send_until_closed(raw, first, repeated):
    """Returns whether the server closed the connection before 100 MB had gone."""
    block = repeated * (100_000 // len(repeated))
    try:
        raw.sendall(first)
        for _ in range(1000):
            raw.sendall(block)
    except ConnectionError:
        return True
    return False
