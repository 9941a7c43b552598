"""Stand-ins on loopback for a push service, a webhook and a mail server."""

import hmac
import json
import os
import threading
from base64 import urlsafe_b64encode
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.services.process import free_port


class Request(NamedTuple):
    method: str
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """Answers with `status` and `answer_headers`, or as `behaviour` says: "hang" or "drip"."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.status, self.answer_headers, self.behaviour = 201, {}, None
        self.requests = []
        self.closing = threading.Event()

    def at(self, path):
        return [request for request in self.requests if request.path == path]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        server.requests.append(Request(self.command, self.path, self.headers, body))
        if server.behaviour == "hang":
            server.closing.wait()
        elif server.behaviour == "drip":
            with suppress(OSError):
                while not server.closing.wait(0.02):
                    self.wfile.write(b"H")
        else:
            self.send_response(server.status)
            for name, value in server.answer_headers.items():
                self.send_header(name, value)
            self.end_headers()

    def do_PUT(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class Phone:
    """A browser's side of a push subscription. It decrypts by RFC 8291, with no code of the server's."""

    def __init__(self, service, name="phone"):
        self.service, self.path = service, f"/push/{name}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    @property
    def subscription(self):
        keys = {"p256dh": self.point, "auth": self.auth}
        return {
            "endpoint": self.service.url + self.path,
            "keys": {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()},
        }

    @property
    def requests(self):
        return self.service.at(self.path)

    @property
    def pushes(self):
        return [self.decrypt(request.body) for request in self.requests]

    @property
    def titles(self):
        return [push["title"] for push in self.pushes]

    def decrypt(self, body):
        def hkdf(salt, key, info, length):
            return hmac.digest(hmac.digest(salt, key, "sha256"), info + b"\1", "sha256")[:length]

        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        )
        secret = hkdf(self.auth, shared, b"WebPush: info\0" + self.point + sender, 32)
        key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


class MailServer:
    """A real SMTP server. `refusal` is its answer to each recipient, when set."""

    def __init__(self):
        self.port = free_port()
        self.mails, self.refusal = [], None
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost", ready_timeout=60
        )

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()
