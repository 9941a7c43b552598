"""What a person does with a phone, in any engine. A tab of `webkit.py` or `firefox.py` does the rest."""

import re

from tests.browser.phones import HOME_HOST
from tests.engines.gateway import SECURE_HOST
from tests.services.client import Player
from tests.services.process import wait_until
from tests.services.server import ROOT

APP = ROOT / "config/dist"
CONTROLS = "a, button, label, summary"
# Session storage outlives a reload. Firefox fails a page's downloads as it is left, which is no fault.
RECORD_FAULTS = """
const { error } = console;
let record = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\\0`);
addEventListener('beforeunload', () => (record = () => {}));
addEventListener('error', (event) => record(`${event.message} ${event.error?.stack}`));
addEventListener('unhandledrejection', ({ reason }) => record(`${reason} ${reason?.stack}`));
addEventListener('securitypolicyviolation', (event) => record(`Violation of ${event.effectiveDirective}`));
console.error = (...parts) => (record(parts.join(' ')), error(...parts));
window.takeFaults = () => {
    const { faults = '' } = sessionStorage;
    delete sessionStorage.faults;
    return faults.split('\\0').slice(0, -1);
};
"""
MATCHES = """([selector, text]) => [...document.querySelectorAll(selector)].filter((one) =>
    one.getClientRects().length && `${one.ariaLabel ?? ''} ${one.textContent}`.includes(text))"""
# The box of the first match, if it is still and nothing covers its middle.
WITHIN_REACH = f"""async (query) => {{
    const [target] = ({MATCHES})(query);
    if (!target) return null;
    const box = () => target.getBoundingClientRect().toJSON();
    const before = box();
    await new Promise(requestAnimationFrame);
    const {{ x, y, width, height }} = box();
    if (target.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        return x === before.x && y === before.y && width === before.width ? before : null;
    target.scrollIntoView({{ block: 'nearest' }});
}}"""


class Guest(Player):
    """A guest with a browser's cookies, whom both a phone and the test can be."""

    def __init__(self, server, name):
        super().__init__(server)
        welcome = self.ask("POST", "guests/", name=name, client="browser")
        self.id, self.cookies = welcome.json()["player"]["id"], {"csrftoken": "t" * 32, **welcome.cookies}
        self.headers = {
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": self.cookies["csrftoken"],
        }


class Phone:
    def __init__(self, tab, gateway, size=(390, 844)):
        self.tab, self.gateway = tab, gateway
        self.origin = f"http://{HOME_HOST}:{gateway.site_port}"
        tab.resize(*size)
        self.scripts = []
        self.add_script(RECORD_FAULTS)

    def add_script(self, script):
        """To run before the app. WebKit's driver can't do that, so the gateway adds it to the app's code."""
        self.scripts.append(f"{{{script}}}")
        path = re.search(r'src="/(assets/.+?\.js)"', (APP / "index.html").read_text())[1]
        self.gateway.upgraded[f"/{path}"] = (
            "text/javascript",
            "".join([*self.scripts, (APP / path).read_text()]),
        )

    def take_faults(self):
        """The script errors and policy violations since the last call. It fails if none could be recorded."""
        return self.tab.evaluate("() => takeFaults()")

    def use_secure_address(self):
        self.origin = self.origin.replace(HOME_HOST, SECURE_HOST)

    def log_in(self, guest):
        self.open("/robots.txt")
        self.tab.evaluate(
            "(cookies) => cookies.forEach((cookie) => (document.cookie = `${cookie}; path=/`))",
            [f"{name}={value}" for name, value in guest.cookies.items()],
        )
        return guest

    def open(self, path):
        self.tab.goto(self.origin + path)

    @property
    def path(self):
        return self.tab.evaluate("() => location.pathname")

    def get(self, path):
        """Asks the API, as whoever this phone is."""
        return self.tab.evaluate("async (path) => (await fetch(`/api/v1/${path}`)).json()", path)

    def count(self, selector, text=""):
        return self.tab.evaluate(f"(query) => ({MATCHES})(query).length", [selector, text])

    def labels(self, selector):
        return self.tab.evaluate(f"(query) => ({MATCHES})(query).map((one) => one.ariaLabel)", [selector, ""])

    def wait_until(self, condition, what):
        try:
            return wait_until(condition, what)
        except TimeoutError as error:
            raise AssertionError(
                f"{error} The page says:\n{self.tab.evaluate('() => document.body.innerText')}"
            ) from None

    def see(self, text="", selector="body"):
        self.wait_until(lambda: self.count(selector, text), f"“{text}” in {selector}")

    def see_no(self, selector):
        self.wait_until(lambda: not self.count(selector), f"{selector} to go")

    def try_to_tap(self, text="", selector=CONTROLS):
        """False if it is absent, moving or covered, as by the app's guard against second taps."""
        if box := self.tab.evaluate(WITHIN_REACH, [selector, text]):
            self.tab.touch(point(box, box["width"] / 2))
        return bool(box)

    def tap(self, text="", selector=CONTROLS):
        self.wait_until(lambda: self.try_to_tap(text, selector), f"“{text}” in {selector} to be within reach")

    def reach(self, selector):
        """Its box, once it can be touched."""
        return self.wait_until(lambda: self.tab.evaluate(WITHIN_REACH, [selector, ""]), selector)

    def fill(self, label, text):
        self.tap(label, "label")
        self.tab.type(text)


def point(box, from_left):
    return round(box["x"] + from_left), round(box["y"] + box["height"] / 2)
