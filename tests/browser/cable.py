"""A relay on loopback between a browser and the server, which fails as networks do."""

import socket
import threading
from contextlib import suppress


class Cable:
    """Stands where a server does: `phone(server=cable)`."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.port = self._listener.getsockname()[1]
        self.url = server.url
        self.state = "up"
        self.blocks_websockets = False
        # Path -> (content type, text): answered here, as an upgraded server would.
        self.upgraded = {}
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Connections close, and new ones fail at once."""
        self.state = "cut"
        self._hang_up()

    def go_silent(self):
        """A tunnel: nothing closes, and nothing gets through."""
        self.state = "silent"

    def lose_answers(self):
        """What the phone sends arrives, and it never hears back."""
        self.state = "one way"

    def mend(self):
        self._hang_up()
        self.state = "up"

    def close(self):
        self._ends.append(self._listener)
        self.cut()

    def _hang_up(self):
        ends, self._ends = self._ends, []
        _close(*ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._server.port))
                self._ends += [phone, server]
                threading.Thread(target=self._carry, args=(phone, server, True), daemon=True).start()
                threading.Thread(target=self._carry, args=(server, phone, False), daemon=True).start()

    def _carry(self, source, target, outward):
        with suppress(OSError):
            while (data := source.recv(65536)) and self.state != "cut":
                path = data.split(b" ")[1].decode() if outward and data.startswith(b"GET /") else ""
                if path.startswith("/ws/") and self.blocks_websockets:
                    break
                if path in self.upgraded:
                    kind, text = self.upgraded[path]
                    source.sendall(
                        f"HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\nConnection: close\r\n\r\n{text}".encode()
                    )
                    break
                if self.state == "up" or (self.state == "one way" and outward):
                    target.sendall(data)
        _close(source, target)


def _close(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
