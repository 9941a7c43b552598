"""Photographs the same screens in Chromium, WebKit and Firefox, side by side in build/engines/index.html.

Given words, it takes only the engines and the screens whose names hold one of them.
"""

import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.phones import launch_chromium, new_site
from tests.engines import firefox, webkit
from tests.engines.gateway import Gateway
from tests.engines.phone import Guest, Phone
from tests.services.client import Player, play, start_table

FOLDER = Path(__file__).parents[1] / "build/engines"
LOOKS = {"light": (390, 844), "dark": (320, 568)}
ENGINES = ("chromium", "webkit", "firefox")
# It ends the animations itself, since WebKit may never end one that is out of sight.
SETTLE = """async () => {
    await document.fonts.ready;
    for (let frames = 0; frames < 3; frames++) {
        for (const one of document.getAnimations())
            if (one.effect.getComputedTiming().endTime < 5000) one.finish();
        await new Promise(requestAnimationFrame);
    }
}"""


class ChromiumTab:
    def __init__(self, page):
        self.page = page
        self.goto, self.evaluate, self.screenshot = page.goto, page.evaluate, page.screenshot

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def touch(self, point):
        self.page.touchscreen.tap(*point)


@contextmanager
def open_tab(engine, gateway):
    if engine == "chromium":
        with sync_playwright() as playwright, launch_chromium(playwright) as browser:
            proxy = {"server": f"socks5://127.0.0.1:{gateway.port}"}
            yield ChromiumTab(browser.new_page(has_touch=True, locale="en-GB", proxy=proxy))
    else:
        launch = {"webkit": webkit.launch, "firefox": firefox.launch}[engine]
        with launch(gateway, motion=True) as opener, opener() as tab:
            yield tab


def screens(site, lea):
    """Two lists, a visitor's and Léa's, of (name, path, a selector to wait for, *the controls to tap)."""
    others = [Player.guest(site, name) for name in ("Sam", "Tom", "Marie-Bérénice", "Papi", "Inès")]

    def table(game, seats, moves):
        players = [lea, *others[: seats - 1]]
        table_id = start_table(*players, game=game)
        while not (now := play(table_id, players, moves))["legal_moves"] and not now["result"]:
            moves = 1
        lea.post(f"tables/{table_id}/seen/", seq=now["seq"])
        return f"/tables/{table_id}"

    invitation = others[0].post("tables/", game="mantis", seats=3, options={"secret_card": True})
    lobby, shared = (lea.post("tables/", game="magot", seats=2)["id"] for _ in range(2))
    lea.post(f"tables/{shared}/locals/", name="Zoé")
    club = lea.post("clubs/", name="Les Martin")
    for member in (lea, *others[:2]):
        if member is not lea:
            member.post(f"club-invites/{club['invite_code']}/accept/")
        if member is not others[1]:
            play(member.post(f"clubs/{club['id']}/daily/")["id"], [member])
    duel, ended, board = table("mantis", 2, 8), table("mantis", 3, 1000), "[data-board]"
    visitor = [
        ("landing", "/", "input"),
        ("invitation", f"/join/{invitation['invite_code']}", "input"),
        ("rules", "/rules/magot", "main h2"),
        ("practice", "/practice/mantis", "main svg"),
        ("login", "/login", "input"),
    ]
    return visitor, [
        ("home", "/", ".tiles"),
        ("new-game", "/new", "summary"),
        ("lobby", f"/tables/{lobby}", "input"),
        ("mantis-2", duel, board),
        ("menu", duel, board, "Menu"),
        ("chat", duel, board, "Table talk"),
        ("mantis-6", table("mantis", 6, 14), board),
        ("magot-2", table("magot", 2, 6), board),
        ("magot-4", table("magot", 4, 12), board),
        ("shared-phone", f"/tables/{shared}", '[type="range"]'),
        ("ending", ended, "section h2"),
        ("replay", f"{ended}/replay", '[type="range"]'),
        ("review", f"{ended}/review", '[type="range"]'),
        ("club", f"/clubs/{club['id']}", "main h2"),
        ("daily", f"/clubs/{club['id']}/daily", "main li"),
        ("tournament", f"/clubs/{club['id']}/tournaments/new", "fieldset"),
        ("me", "/me", "fieldset"),
        ("notices", "/me/notices", "input"),
    ]


def photograph(phone, engine, name, path, shown, *controls):
    phone.open(path)
    phone.see(selector=shown)
    for control in controls:
        phone.tap(control)
        phone.see(selector="dialog[open]")
    for theme, size in LOOKS.items():
        phone.tab.resize(*size)
        phone.tab.evaluate("(theme) => void (document.documentElement.dataset.theme = theme)", theme)
        phone.tab.evaluate(SETTLE)
        (FOLDER / f"{name}-{theme}-{engine}.png").write_bytes(phone.tab.screenshot())
    for fault in phone.take_faults():
        print(f"{engine}, {name}: {fault}")


def main(words):
    engines = [word for word in words if word in ENGINES] or ENGINES
    words = [word for word in words if word not in ENGINES]
    FOLDER.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data, new_site(data) as site, closing(Gateway(site)) as gateway:
        lea = Guest(site, "Léa")
        as_visitor, as_lea = (
            [screen for screen in some if any(word in screen[0] for word in words or [""])]
            for some in screens(site, lea)
        )
        for engine in engines:
            with open_tab(engine, gateway) as tab:
                phone = Phone(tab, gateway)
                for screen in as_visitor:
                    photograph(phone, engine, *screen)
                phone.log_in(lea)
                for screen in as_lea:
                    photograph(phone, engine, *screen)
    page = [f"<!doctype html><h1>{', '.join(ENGINES)}</h1>"]
    for name, *_ in as_visitor + as_lea:
        page.append(f"<h2>{name}</h2>")
        page += (f'<img src="{name}-{theme}-{engine}.png"> ' for theme in LOOKS for engine in ENGINES)
    (index := FOLDER / "index.html").write_text("\n".join(page))
    print(index)


if __name__ == "__main__":
    main(sys.argv[1:])
