"""WebKitGTK's MiniBrowser on a virtual display, driven by Selenium. It has a mouse, and no touch."""

import os
import re
import socket
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.engines.programs import program
from tests.services.process import TIMEOUT, Process, free_port, wait_until

# The toolbar would keep the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; font-size: 1px; }"


class Display(Process):
    """Xvfb picks a free display, and prints its number."""

    def __init__(self, folder, opengl):
        command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x1100x24", "-nolisten", "tcp"]
        super().__init__(
            [*command, "-noreset", "+extension" if opengl else "-extension", "GLX"], Path(folder, "xvfb.log")
        )

    @property
    def name(self):
        number = re.search(r"^\d+$", self.log, re.MULTILINE)
        return number and f":{number[0]}"

    def is_ready(self):
        return self.name


class Driver(Process):
    def __init__(self, folder, display, motion):
        self.port = free_port()
        (settings := Path(folder, "gtk-3.0/settings.ini")).parent.mkdir()
        settings.write_text(f"[Settings]\ngtk-enable-animations={motion:d}\n")
        settings.with_name("gtk.css").write_text(NARROW_TOOLBAR)
        env = {
            "PATH": os.environ["PATH"],
            "HOME": folder,
            "XDG_CONFIG_HOME": folder,
            "DISPLAY": display.name,
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        command = [program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={self.port}"]
        super().__init__(command, Path(folder, "webkit.log"), env=env)

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class WebKitTab:
    def __init__(self, session):
        self.session = session

    def goto(self, url):
        self.session.get(url)

    def reload(self):
        self.session.refresh()

    def evaluate(self, function, argument=None):
        return self.session.execute_script(f"return ({function})(arguments[0])", argument)

    def resize(self, width, height):
        bars = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.session.set_window_size(width + bars[0], height + bars[1])
        wait_until(
            lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height], "the size", 10
        )

    def touch(self, start, *path):
        actions = ActionBuilder(self.session, duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def type(self, text):
        webdriver.ActionChains(self.session).send_keys(text).perform()

    def paste(self):
        webdriver.ActionChains(self.session).key_down(Keys.CONTROL).send_keys("v").key_up(
            Keys.CONTROL
        ).perform()

    def screenshot(self):
        return self.session.get_screenshot_as_png()


@contextmanager
def launch(gateway, *, motion=False):
    """Yields a function that opens a tab with no cookies or storage, as a context manager.

    Screenshots and 3D transforms need OpenGL, which is slow in software, so it comes only with `motion`.
    """

    @contextmanager
    def open_tab():
        options = webdriver.WebKitGTKOptions()
        options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
        options.add_argument("--automation")
        # WebDriver's own `proxy` capability has no effect.
        options.add_argument(f"--proxy=socks5://127.0.0.1:{gateway.port}")
        with (
            TemporaryDirectory() as home,
            Driver(home, display, motion) as driver,
        ):
            # Unlike Selenium's other classes, Remote never looks for a driver to download.
            address = ClientConfig(
                f"http://127.0.0.1:{driver.port}",
                proxy=Proxy({"proxyType": ProxyType.DIRECT}),
                timeout=TIMEOUT,
            )
            yield WebKitTab(webdriver.Remote(RemoteConnection(client_config=address), options=options))

    with TemporaryDirectory() as folder, Display(folder, opengl=motion) as display:
        yield open_tab
