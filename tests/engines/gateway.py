"""The browsers' only way out: a SOCKS5 proxy that leads to the site, and nowhere else."""

import socket
from contextlib import suppress

from tests.browser.phones import HOME_HOST
from tests.browser.proxy import FaultyProxy

# Browsers treat this name as secure, so it has a service worker and the clipboard.
SECURE_HOST = "localhost"
NO_PASSWORD = b"\5\0"
BY_NAME = 3
CONNECTED, NOT_ALLOWED = (bytes([5, code, 0, 1, 0, 0, 0, 0, 0, 0]) for code in (0, 2))


class Gateway(FaultyProxy):
    def __init__(self, site):
        self.site_port = site.port
        super().__init__(site)

    def _forward(self, source, target, outward):
        if outward and not self._admit(source):
            source.close()
            with suppress(OSError):
                target.shutdown(socket.SHUT_RDWR)
        else:
            super()._forward(source, target, outward)

    def _admit(self, browser):
        def read(size):
            return browser.recv(size, socket.MSG_WAITALL)

        with suppress(OSError, IndexError):
            read(read(2)[1])
            browser.sendall(NO_PASSWORD)
            host = read(read(1)[0]).decode() if read(4)[3] == BY_NAME else None
            is_the_site = host in {HOME_HOST, SECURE_HOST} and int.from_bytes(read(2)) == self.site_port
            browser.sendall(CONNECTED if is_the_site else NOT_ALLOWED)
            return is_the_site
        return False
