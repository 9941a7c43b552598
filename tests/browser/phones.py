"""Phone-sized browsers on a real server, reached over plain HTTP as on a home network."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

import requests
from playwright.sync_api import expect

from tests.services.process import free_port
from tests.services.server import SeededServer

# Browsers treat loopback as secure, so it would offer features that plain HTTP lacks.
HOME_HOST = "tablee.test"
TIMEOUT_MS = 30_000
FULL_CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The address bar's pop-ups cost a second of CPU a phone. This flag replaces Playwright's, hence the rest.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,"
    # Each phone would start a renderer that it never uses.
    "SpareRendererForSitePerProcess",
]
# Pages are laid out and animated as usual, but no pixel is drawn: no test reads one.
NO_PIXELS = ("--disable-gpu", "--disable-software-rasterizer", "--force-gpu-mem-available-mb=0")
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
# The app handles API errors and lost connections, but Chromium still logs them.
HANDLED = re.compile(r"Failed to load resource: (.* status of 4\d\d|net::ERR_)|WebSocket connection to")
# `onTheWay` counts the requests that have no whole answer yet, and the sockets that are not ready yet.
COUNT_REQUESTS = """(() => {
    Object.assign(window, { onTheWay: 0, quietFrames: 0 });
    function begin() {
        let counted = 1;
        [onTheWay, quietFrames] = [onTheWay + 1, 0];
        return () => void ([onTheWay, counted] = [onTheWay - counted, 0]);
    }
    const { fetch } = window;
    window.fetch = (...request) => {
        const [end, answer] = [begin(), fetch(...request)];
        answer.then((response) => response.clone().arrayBuffer()).then(end, end);
        return answer;
    };
    window.WebSocket = class extends WebSocket {
        constructor(...address) {
            super(...address);
            const end = begin();
            this.addEventListener('message', ({ data }) => data.includes('"ready"') && end());
            this.addEventListener('close', end);
        }
    };
})()"""
_origins = WeakKeyDictionary()


def chromium_path(programs):
    found = next(filter(None, map(shutil.which, programs)), None)
    assert found, "Chromium is not on the PATH: run tests/install-services.sh"
    return found


@contextmanager
def launch_chromium(playwright, *flags, programs=FULL_CHROMIUM):
    expect.set_options(timeout=TIMEOUT_MS)
    with playwright.chromium.launch(
        executable_path=chromium_path(programs), args=[*FLAGS, *flags]
    ) as browser:
        yield browser


def new_site(folder, **settings):
    """A server with seeded games, which also answers to the home network's name."""
    port = free_port()
    return SeededServer(
        folder, **{"TABLEE_PORT": port, "TABLEE_PUBLIC_URL": f"http://{HOME_HOST}:{port}"} | settings
    )


class Phones:
    """Collects in `faults` every script error, CSP violation, server error and request to another host."""

    def __init__(self, browser, site, seed="0"):
        self.browser = browser
        self.site = site
        self.seed = seed
        self.contexts = []
        self.faults = []
        self.own_hosts = {HOME_HOST, "127.0.0.1", "localhost"}

    def __call__(self, name=None, *, size=(390, 844), language="en", secure=False, server=None, **context):
        """A blank page whose `goto` takes paths. With a name, it is a guest already.

        `secure` goes by loopback, where there are service workers. Other options are Playwright's.
        """
        server = server or self.site
        server.use_seed(self.seed)
        origin = f"http://{'127.0.0.1' if secure else HOME_HOST}:{server.port}"
        usual = {
            "base_url": origin,
            "viewport": {"width": size[0], "height": size[1]},
            "locale": {"en": "en-GB", "fr": "fr-FR"}.get(language, language),
            "has_touch": True,
            "reduced_motion": "reduce",
        }
        browser = self.browser.new_context(**usual | context)
        self.contexts.append(browser)
        _origins[browser] = (origin, server.url, language)
        browser.set_default_timeout(TIMEOUT_MS)
        browser.on("weberror", lambda event: self.faults.append(f"{event.error} {event.error.stack}"))
        browser.on("console", self._note_error)
        # FLAGS makes every request to another host fail, and an event for each request is costly.
        browser.on("requestfailed", lambda request: self._note_other_host(request.url))
        browser.add_init_script(COUNT_REQUESTS)
        page = browser.new_page()
        if name:
            call(page, "POST", "guests/", name=name, client="browser")
        return page

    def _note_error(self, message):
        if message.type == "error" and not HANDLED.search(message.text):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _note_other_host(self, url):
        if url.startswith("http") and urlsplit(url).hostname not in self.own_hosts:
            self.faults.append(f"A request to another host: {url}")

    def close(self):
        for context in self.contexts:
            context.close()


def call(page, method, path, /, **body):
    """Calls the API as this browser's player, without the page, and returns the JSON."""
    origin, loopback, language = _origins[page.context]
    cookies = {"csrftoken": "t" * 32} | {c["name"]: c["value"] for c in page.context.cookies(origin)}
    headers = {"X-CSRFToken": cookies["csrftoken"], "Accept-Language": language}
    if urlsplit(page.url).path == "/tv":
        headers["Tablee-Screen"] = "1"
    url = f"{loopback}/api/v1/{path}"
    response = requests.request(method, url, json=body or None, cookies=cookies, headers=headers, timeout=30)
    assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
    if response.cookies:
        page.context.add_cookies(
            [{"name": c.name, "value": c.value, "url": origin} for c in response.cookies]
        )
    return response.json() if response.content else None


def sit_down(host, *guests, game="mantis", bots=0, **settings):
    """Makes a table for these pages, in this order, then bots. It starts unless `seats` leaves some open."""
    usual = {"game": game, "seats": 1 + len(guests) + bots, "turn_seconds": None}
    table = call(host, "POST", "tables/", **usual | settings)
    for guest in guests:
        call(guest, "POST", f"invites/{table['invite_code']}/accept/")
    for _ in range(bots):
        call(host, "POST", f"tables/{table['id']}/bots/", level="medium")
    return call(host, "GET", f"tables/{table['id']}/")


def wait_for_requests(page):
    """Waits until the page's socket is ready or has failed, and it has acted on every answer.

    Playwright's "networkidle" knows nothing of the socket, and comes only once for each load.
    """
    page.wait_for_function("() => (quietFrames = onTheWay ? 0 : quietFrames + 1) > 2")


def wait_for_animations(page):
    """Waits for the fonts, and for every animation that ends."""
    page.evaluate(
        """() => Promise.allSettled([document.fonts.ready, ...document.getAnimations()
            .filter((one) => one.playState === 'running' && one.effect.getComputedTiming().endTime < 5000)
            .map((one) => one.finished)]).then(() => null)"""
    )


def assert_accessible(page):
    """axe finds nothing against WCAG 2.2 AA or its best practices, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text()} }}")
    wait_for_animations(page)
    # axe would measure only the visible part of a button under the bottom dock, though a scroll shows it all.
    dock = "(position) => document.querySelector('.dock')?.style.setProperty('position', position)"
    page.evaluate(dock, "static")
    found = page.evaluate(
        """async () => (await axe.run({
            runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
            resultTypes: ['violations'],
        })).violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`))"""
    )
    page.evaluate(dock, "")
    assert found == [], "\n".join(found)
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, "It scrolls sideways"


def download_size(page, path):
    """The bytes that opening `path` brings over the network, headers included, by address."""
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(path, wait_until="networkidle")
    sizes = {urlsplit(request.url).path: request.sizes() for request in finished}
    return {path: size["responseBodySize"] + size["responseHeadersSize"] for path, size in sizes.items()}
