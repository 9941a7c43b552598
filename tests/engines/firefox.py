"""The system's Firefox, driven over WebDriver BiDi.

Debian has no geckodriver for Selenium, and Playwright sends commands that Firefox ESR does not know.
"""

import json
import os
import re
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from tests.engines.programs import program
from tests.services.process import TIMEOUT, Process

CONTROL = "\ue009"
# Remote control turns off updates, telemetry and most other services. What is left meets the gateway.
PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.testing_localhost_is_secure_when_hijacked": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.network.url": "",
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "intl.accept_languages": "en-GB",
    # A phone: one coarse pointer, and scroll bars that take no room.
    "dom.w3c_touch_events.enabled": 1,
    "ui.primaryPointerCapabilities": 1,
    "ui.allPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
    # Processes are slow to start.
    "fission.autostart": False,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox(Process):
    def __init__(self, folder, preferences):
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()
        )
        Path(folder, "user.js").write_text("\n".join(lines))
        env = {
            "PATH": os.environ["PATH"],
            "HOME": folder,
            "MOZ_CRASHREPORTER_DISABLE": "1",
            "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # Without it, remote settings can't be turned off.
        }
        command = [program("firefox-esr", "firefox"), "--headless", "--remote-debugging-port=0"]
        super().__init__([*command, "--profile", folder], Path(folder, "firefox.log"), env=env)

    @property
    def address(self):
        found = re.search(r"WebDriver BiDi listening on (ws://\S+)\n", self.log)
        return found and f"{found[1]}/session"

    def is_ready(self):
        return self.address


class Session:
    """It subscribes to no event, so each message is the answer to a command."""

    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": (number := next(self.ids)), "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv(TIMEOUT)))["id"] != number:
            pass  # Its command timed out.
        assert answer["type"] == "success", f"{method}: {answer['error']}: {answer['message']}"
        return answer["result"]


class FirefoxTab:
    def __init__(self, session, context):
        self.session, self.context = session, context

    def _send(self, method, **params):
        return self.session.send(method, context=self.context, **params)

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", wait="complete")

    def evaluate(self, function, argument=None):
        script = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        done = self.session.send(
            "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def resize(self, width, height):
        self._send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def touch(self, start, *path):
        first, *moves = ({"type": "pointerMove", "x": x, "y": y} for x, y in (start, *path))
        steps = [first, {"type": "pointerDown", "button": 0}, *moves, {"type": "pointerUp", "button": 0}]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}
        self._send("input.performActions", actions=[finger])

    def _press(self, *steps):
        keys = [{"type": kind, "value": key} for kind, key in steps]
        self._send("input.performActions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def type(self, text):
        self._press(*((kind, key) for key in text for kind in ("keyDown", "keyUp")))

    def paste(self):
        self._press(("keyDown", CONTROL), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", CONTROL))

    def screenshot(self):
        return b64decode(self._send("browsingContext.captureScreenshot")["data"])


@contextmanager
def launch(gateway, *, motion=False):
    """Yields a function that opens a tab with no cookies or storage, as a context manager."""

    @contextmanager
    def open_tab():
        user = session.send("browser.createUserContext")["userContext"]
        try:
            yield FirefoxTab(
                session, session.send("browsingContext.create", type="tab", userContext=user)["context"]
            )
        finally:
            session.send("browser.removeUserContext", userContext=user)

    chosen = {"network.proxy.socks_port": gateway.port, "ui.prefersReducedMotion": int(not motion)}
    with (
        TemporaryDirectory() as folder,
        Firefox(folder, PREFERENCES | chosen) as firefox,
        connect(firefox.address, proxy=None, max_size=None, compression=None, ping_interval=None) as socket,
    ):
        session = Session(socket)
        yield open_tab
