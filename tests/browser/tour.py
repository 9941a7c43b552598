"""Opens each screen in each of its states, for axe and for the screenshots."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.phones import call, sit_down, wait_for_requests
from tests.browser.table.steps import duel, post, visit
from tests.browser.text_fit.stretching import STRETCHED, stretch
from tests.browser.wording import translated

LONG_NAME = "Marie-Bérénice de La Tour d’Auvergne Jr."
CLUB = "Les Martin"
DAY = 86400
# The buttons that lead to each.
SHEETS = {
    "talk": ["Table talk"],
    "menu": ["Menu"],
    "history": ["Menu", "Moves so far"],
    "clock": ["Menu", "Clock and breaks"],
    "watch": ["Menu", "Watch link"],
    "lost-phone": ["Menu", "Someone lost their phone?"],
    "resign": ["Menu", "Resign"],
}


def tour(phone, language="en", **look):
    """Yields the name and the page of each screen that any player sees."""
    person, say = in_language(phone, language, look)
    yield from first_visit(person, say)
    yield from regular(person, say)


def organisers_tour(phone, language="en", **look):
    """The screens of a club and of the site's host. The site must have no host yet."""
    person, say = in_language(phone, language, look)
    lea = person("Léa")
    yield from club(lea, person("Sam"), say)
    yield from hosting(lea, re.search(r"/host/start#(\S+)", phone.site.log)[1])


def sheets_tour(phone, language="en", **look):
    """What opens over a table, a shared phone's cover, and Mantis's warm-up."""
    person, say = in_language(phone, language, look)
    lea, sam = person("Léa"), person("Sam")
    table = duel(sam, lea, turn_seconds=DAY)
    post(sam, table, "messages", phrase="take_your_time")
    visit(table, lea)
    sheet = lea.get_by_role("dialog")
    for name, (opener, *rows) in SHEETS.items():
        lea.get_by_role("button", name=say(opener)).first.click()
        for row in rows:
            sheet.get_by_role("button", name=say(row)).first.click()
            expect(sheet.get_by_role("button", name=say("Moves so far"))).to_have_count(0)
        expect(sheet).to_be_visible()
        wait_for_requests(lea)
        yield f"sheet-{name}", lea
        lea.keyboard.press("Escape")
        expect(sheet).to_have_count(0)
    shared = call(lea, "POST", "tables/", game="magot", seats=2)
    post(lea, shared, "locals", name="Tom")
    visit(shared, lea)
    expect(lea.get_by_role("slider")).to_be_visible()
    yield "shared-phone", lea
    yield "warm-up-mantis", settled(sam, "/practice/mantis")


def in_language(phone, language, look):
    """How to make a page, and how to word an English text that it shows."""
    if language == STRETCHED:
        return partial(phone, **look), stretch
    return partial(phone, language=language, **look), partial(translated, language=language)


def settled(page, path):
    page.goto(path)
    expect(page.get_by_role("heading", level=1)).to_be_attached()
    wait_for_requests(page)
    return page


def show(page, path, text):
    page.goto(path)
    expect(page.get_by_text(text).first).to_be_visible()
    return page


def befriend(page, *others):
    me = call(page, "GET", "me/")["id"]
    ids = [call(other, "GET", "me/")["id"] for other in others]
    for other, other_id in zip(others, ids, strict=True):
        call(page, "POST", "friends/", player_id=other_id)
        call(other, "POST", "friends/", player_id=me)
    return me


def play(table, *pages, until=lambda table: False):
    """Makes the first legal move for each of these players in turn, to the end or `until`."""
    path = f"tables/{table['id']}/"
    while True:
        for page in pages:
            table = call(page, "GET", path)
            if table["status"] != "playing" or until(table):
                return table
            if moves := table["legal_moves"]:
                move = moves[(table["decision"] + table["you"] * table["seq"]) % len(moves)]
                move = moves[0] if table["game"] == "mantis" and table["decision"] % 3 else move
                call(page, "POST", f"{path}moves/", decision=table["decision"], move=move, seat=table["you"])


def first_visit(person, say):
    visitor, host = person(), person(LONG_NAME)
    yield "welcome", show(visitor, "/", say("Your name"))
    visitor.get_by_role("button", name=say("Play with friends")).click()
    expect(visitor.get_by_role("alert")).to_be_visible()
    yield "welcome-no-name", visitor
    yield "unknown-device", show(visitor, "/tables/abc", say("This device"))
    table = sit_down(host, seats=4, bots=1, turn_seconds=DAY, options={"secret_card": True, "colour_cap": 3})
    yield "join", show(visitor, f"/join/{table['invite_code']}", say("Secret mission"))
    yield "join-dead-link", show(visitor, "/join/AAAAAAAAAA", say("no longer works"))
    yield "join-by-code", show(visitor, "/join", say("Table code"))
    yield "not-found", show(visitor, "/nowhere", say("Nothing here"))
    held = []
    visitor.route("**/invites/*/", lambda route: held.append(route))
    with visitor.expect_request("**/invites/*/"):
        visitor.goto("/join/AAAAAAAAAA")
    yield "loading", visitor
    visitor.evaluate("0")  # Lets Playwright hand over the request.
    held.pop().abort()
    expect(visitor.get_by_role("alert")).to_be_visible()
    yield "error", visitor
    for game in ("mantis", "magot"):
        visitor.goto(f"/rules/{game}")
        expect(visitor.locator("main h2").first).to_be_visible()
        yield f"rules-{game}", visitor
    yield "warm-up-magot", show(visitor, "/practice/magot", say("Which card"))


def regular(person, say):
    lea, sam, tom, marie = person("Léa"), person("Sam"), person("Tom"), person(LONG_NAME)
    yield "home-empty", show(lea, "/", say("Pull up a chair"))
    me = befriend(lea, sam, tom, marie)

    yield "new-game", show(lea, "/new", say("Who’s playing?"))
    lea.get_by_role("radio", name="4", exact=True).check()
    lea.get_by_role("button", name=say("Choose who")).first.click()
    expect(lea.get_by_role("button", name="Sam")).to_be_visible()
    yield "new-game-seat", lea
    lea.get_by_role("button", name="Sam").click()
    lea.get_by_role("button", name=say("Head start")).click()
    lea.get_by_role("group", name="Sam").get_by_role("radio", name="+2").check()
    yield "new-game-head-start", lea
    lea.get_by_role("button", name=say("Done")).click()
    for summary in lea.locator("summary").all():
        summary.click()
    yield "new-game-unfolded", lea

    lobby = sit_down(lea, marie, seats=5, bots=1, turn_seconds=3 * DAY, options={"steal_penalty": True})
    yield "lobby-host", show(lea, f"/tables/{lobby['id']}", say("Thieves pay"))
    yield "lobby-guest", show(marie, f"/tables/{lobby['id']}", say("Thieves pay"))

    def my_turn_after(decision):
        return lambda table: table["decision"] > decision and 0 in table["waiting_for"]

    mantis = play(sit_down(lea, sam, tom, turn_seconds=DAY), lea, sam, tom, until=my_turn_after(14))
    magot = sit_down(lea, sam, tom, game="magot", turn_seconds=3 * DAY)
    play(magot, lea, sam, tom, until=my_turn_after(7))
    theirs = sit_down(lea, marie, turn_seconds=7 * DAY)
    play(theirs, lea, marie, until=lambda table: table["decision"] > 8 and table["waiting_for"] == [1])
    ended = play(sit_down(lea, tom, game="magot"), lea, tom)
    call(sam, "POST", f"tables/{sit_down(sam, game='magot', seats=3)['id']}/invitations/", player_id=me)
    yield "home", show(lea, "/", "/ 10")

    for name, table in {"table-mantis": mantis, "table-magot": magot, "end": ended}.items():
        call(
            lea, "POST", f"tables/{table['id']}/seen/", seq=call(lea, "GET", f"tables/{table['id']}/")["seq"]
        )
        lea.goto(f"/tables/{table['id']}")
        lea.wait_for_load_state("networkidle")
        yield name, lea
        if table is not ended:
            lea.get_by_role("button", name=say("Cards seen")).click()
            expect(lea.get_by_role("dialog").get_by_role("listitem").first).to_be_visible()
            yield f"{name}-seen", lea
        if table is mantis:
            lea.keyboard.press("Escape")
            lea.locator('[data-move="steal"]').first.press("Enter")
            expect(lea.locator('[data-move="steal"][aria-pressed="true"]')).to_be_attached()
            yield "table-mantis-outcomes", lea
    for screen in ("replay", "review", "fair"):
        lea.goto(f"/tables/{ended['id']}/{screen}", wait_until="networkidle")
        yield screen, lea
    yield "puzzles", show(lea, "/me/puzzles", say("Month by month"))
    crowd = sit_down(lea, marie, sam, tom, bots=2, turn_seconds=DAY)
    play(crowd, lea, marie, sam, tom, until=my_turn_after(12))
    yield "six-players", show(lea, f"/tables/{crowd['id']}", say("Since you left"))
    lea.context.set_offline(True)
    expect(lea.get_by_text(say("Offline"))).to_be_visible()
    yield "offline", lea
    lea.context.set_offline(False)
    for path in ("friends", "me", "me/account", "me/devices", "me/notices", "me/record", "inbox", "signup"):
        lea.goto(f"/{path}", wait_until="networkidle")
        yield path.replace("/", "-"), lea


def club(lea, sam, say):
    made = call(lea, "POST", "clubs/", name=CLUB)
    path = f"clubs/{made['id']}"
    yield "club-link", settled(sam, f"/club/{made['invite_code']}")
    call(sam, "POST", f"club-invites/{made['invite_code']}/accept/")
    call(lea, "POST", f"{path}/pupils/", names=["Tom"])
    season = call(lea, "POST", f"{path}/tournaments/", format="season", game="mantis", turn_seconds=DAY)
    for page in (lea, sam):
        call(page, "POST", f"tournaments/{season['id']}/join/")
    yield "season-open", settled(lea, f"/tournaments/{season['id']}")
    call(lea, "POST", f"tournaments/{season['id']}/start/")
    yield "season", settled(lea, f"/tournaments/{season['id']}")
    for screen in ("", "/members", "/settings", "/daily", "/tournaments/new", "/class", "/lesson"):
        yield f"club{screen.replace('/', '-')}", settled(lea, f"/{path}{screen}")
    ended = sit_down(lea, sam, options={"secret_card": True})
    call(
        lea,
        "POST",
        f"tables/{ended['id']}/seen/",
        seq=call(sam, "POST", f"tables/{ended['id']}/resign/")["seq"],
    )
    yield "end-mantis", show(lea, f"/tables/{ended['id']}", say("Rematch"))


def hosting(lea, code):
    yield "host-start", settled(lea, f"/host/start#{code}")
    account = {"username": "maman", "password": "three odd words", "new_account": True}
    me = call(lea, "GET", "me/")["id"]
    call(lea, "POST", "host-link/redeem/", code=code, **account)
    for screen in ("", "/people", "/backups", "/mail", "/address", "/joining"):
        yield f"host{screen.replace('/', '-')}", settled(lea, f"/host{screen}")
    yield "host-player", settled(lea, f"/host/people/{me}")
