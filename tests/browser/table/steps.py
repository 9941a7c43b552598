"""Steps that the tests of the table screen share."""

import json

from playwright.sync_api import expect

from tests.browser.phones import call, sit_down, wait_for_requests

DAY = 86400
BOARD = "[data-board]"


def seen(page, table, query=""):
    return call(page, "GET", f"tables/{table['id']}/{query}")


def post(page, table, route, /, **body):
    return call(page, "POST", f"tables/{table['id']}/{route}/", **body)


def moves(page, table):
    return [entry for entry in seen(page, table, "log/")["results"] if entry["kind"] == "move"]


def answer(page, table):
    """Makes this player's first legal move through the API."""
    now = seen(page, table)
    return post(page, table, "moves", decision=now["decision"], move=now["legal_moves"][0], seat=now["you"])


def advance(table, *pages, moves=1):
    """Plays for whoever is asked. `pages` are in seat order."""
    for _ in range(moves):
        table = answer(pages[seen(pages[0], table)["waiting_for"][0]], table)
    return table


def duel(first, second, **settings):
    """A game of Mantis on the first page's turn, in which nothing is left for it to catch up on."""
    table = sit_down(first, second, **settings)
    if table["waiting_for"] != [0]:
        table = answer(second, table)
    post(first, table, "seen", seq=table["seq"])
    return seen(first, table)


def visit(table, *pages):
    for page in pages:
        page.goto(f"/tables/{table['id']}")
        wait_for_table(page)


def wait_for_table(page):
    """Until the board follows the server. It may first show a saved copy, or have its deal to come."""
    expect(page.locator(BOARD)).to_be_visible()
    wait_for_requests(page)
    expect(page.locator(".veiled")).to_have_count(0)


def button(page, name):
    return page.get_by_role("button", name=name)


def heading(page):
    return page.get_by_role("heading", level=1)


def banner(page, text):
    return page.get_by_role("status").filter(has_text=text)


def from_menu(page, *names):
    button(page, "Menu").click()
    for name in names:
        page.get_by_role("dialog").get_by_role("button", name=name).click()


def set_hidden(page, hidden):
    """A headless page is never in the background, so it is told that it is."""
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


class SocketSpy:
    """Records a page's socket messages. It can also drop table updates or moves, and repeat a message."""

    def __init__(self, page):
        self.received, self.sent = [], []
        self.drops_updates = self.drops_moves = False
        page.route_web_socket("**/ws/", self._connect)

    def _connect(self, page_side):
        self.page_side, self.server_side = page_side, page_side.connect_to_server()
        page_side.on_message(self._from_page)
        self.server_side.on_message(self._from_server)

    def _from_page(self, text):
        self.sent.append(message := json.loads(text))
        if not (self.drops_moves and message["type"] == "move"):
            self.server_side.send(text)

    def _from_server(self, text):
        self.received.append(message := json.loads(text))
        if self.drops_updates and message["type"] == "pong":
            self.page_side.send(json.dumps({"type": "pong", "now": message["now"]}))
        elif not (self.drops_updates and message["type"] == "table"):
            self.page_side.send(text)

    def repeat(self, message):
        self.page_side.send(json.dumps(message))


def eventually(page, condition):
    """Waits for something that is not in the page, while the page goes on."""
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never came true")
