from playwright.sync_api import expect

from tests.browser import mantis_player as mantis
from tests.browser.phones import call, sit_down
from tests.browser.table.steps import button, from_menu, seen, visit
from tests.services.process import wait_until

SCORE = {"type": "score"}


class Duel:
    """Léa's page goes through the proxy, at her turn. Sam answers through the API."""

    def __init__(self, phone, proxy, **look):
        self.lea, self.sam = phone("Léa", server=proxy, **look), phone("Sam")
        table = sit_down(self.lea, self.sam)
        self.path = f"tables/{table['id']}/"
        self.answer(self.sam)
        visit(table, self.lea)
        mantis.wait_for_turn(self.lea)
        self.banner = self.lea.get_by_text("Offline:")

    def answer(self, page, move=SCORE):
        table = call(page, "GET", self.path)
        if table["legal_moves"]:
            call(page, "POST", f"{self.path}moves/", decision=table["decision"], move=move)

    def moves_of_lea(self):
        log = call(self.sam, "GET", f"{self.path}log/")["results"]
        return [entry["move"] for entry in log if entry["kind"] == "move" and entry["seat"] == 0]

    def wait_for_moves(self, count):
        wait_until(lambda: len(self.moves_of_lea()) >= count, f"Léa's move number {count}")


def wait_for_worker(page):
    page.evaluate(
        """() => new Promise((done) => navigator.serviceWorker.controller
            ? done() : navigator.serviceWorker.addEventListener('controllerchange', () => done()))"""
    )


def test_a_whole_game_is_played_through_a_network_that_drops_and_returns(phone, proxy):
    duel = Duel(phone, proxy)
    failures = {1: proxy.cut, 3: proxy.drop_responses, 5: proxy.cut}
    made = 0
    while mantis.wait_for_turn(duel.lea):
        made += 1
        if fail := failures.get(made):
            fail()
        mantis.make_move(duel.lea)
        if fail:
            expect(duel.banner).to_contain_text("keep the app open to send your move")
            proxy.restore()
        duel.wait_for_moves(made)
        duel.answer(duel.sam)
    assert made > max(failures)
    assert len(duel.moves_of_lea()) == made
    expect(duel.banner).to_be_hidden()


def test_a_socket_that_dies_without_closing_is_noticed_and_the_table_catches_up(phone, proxy):
    duel = Duel(phone, proxy)
    mantis.make_move(duel.lea)
    duel.wait_for_moves(1)
    proxy.drop_everything()
    duel.answer(duel.sam)
    expect(duel.banner).to_be_visible()
    assert not mantis.is_asked(duel.lea)
    proxy.restore()
    assert mantis.wait_for_turn(duel.lea)
    expect(duel.banner).to_be_hidden()


def test_a_game_goes_on_where_websockets_are_blocked(phone, proxy):
    proxy.blocks_websockets = True
    duel = Duel(phone, proxy)
    for made in (1, 2):
        mantis.make_move(duel.lea)
        duel.wait_for_moves(made)
        duel.answer(duel.sam)
    assert mantis.wait_for_turn(duel.lea)
    expect(duel.banner).to_be_hidden()


def test_the_app_opens_offline_and_a_move_made_there_survives_a_reload(phone, proxy):
    duel = Duel(phone, proxy, secure=True)
    lea = duel.lea
    wait_for_worker(lea)
    proxy.cut()
    lea.goto("/")
    expect(duel.banner).to_be_visible()
    lea.get_by_role("link", name="Mantis").filter(has_text="Sam").tap()
    mantis.make_move(lea)
    lea.reload()
    expect(duel.banner).to_contain_text("your move")
    assert duel.moves_of_lea() == []
    for open_list in (lambda: from_menu(lea, "Moves so far"), button(lea, "Table talk").click):
        open_list()
        expect(lea.get_by_role("dialog")).to_contain_text("This list will load when the network is back")
        lea.keyboard.press("Escape")
    proxy.restore()
    duel.wait_for_moves(1)
    expect(duel.banner).to_be_hidden()
    assert duel.moves_of_lea() == [SCORE]


def test_a_message_whose_reply_is_lost_is_sent_once(phone):
    lea = phone("Léa", secure=True, service_workers="block")
    table = sit_down(lea, phone("Sam"), allow_text=True)
    visit(table, lea)
    button(lea, "Table talk").click()
    lea.get_by_role("textbox").fill("Hello")
    lea.route("**/messages/", lambda route: (route.fetch(), route.abort()), times=1)
    lea.keyboard.press("Enter")
    expect(lea.get_by_role("textbox")).to_have_value("")
    assert [one["text"] for one in seen(lea, table, "messages/")["results"]] == ["Hello"]


def test_a_move_that_waited_too_long_says_so(phone, proxy):
    duel = Duel(phone, proxy)
    proxy.cut()
    mantis.make_move(duel.lea)
    elsewhere = {"type": "steal", "target": 1}
    duel.answer(duel.lea, elsewhere)
    proxy.restore()
    expect(duel.lea.get_by_text("Your move came too late in Mantis with Sam")).to_be_visible()
    assert duel.moves_of_lea() == [elsewhere]


def test_a_new_version_waits_for_the_player_and_loses_no_move(phone, proxy):
    duel = Duel(phone, proxy, secure=True)
    lea = duel.lea
    wait_for_worker(lea)
    lea.evaluate("window.oldVersion = true")
    worker = lea.evaluate("fetch('/service-worker.js').then((answer) => answer.text())")
    proxy.upgraded["/service-worker.js"] = ("text/javascript", f"{worker}\n// The next version.")
    proxy.restore()  # An upgrade restarts the server.
    load = lea.get_by_role("button", name="Load it")
    expect(load).to_be_visible()
    assert lea.evaluate("window.oldVersion")

    proxy.cut()
    mantis.make_move(lea)
    with lea.expect_event("load"):
        lea.get_by_role("link", name="My tables").tap()
    assert not lea.evaluate("window.oldVersion")
    assert lea.evaluate("navigator.serviceWorker.ready.then((found) => found.waiting === null)")
    proxy.restore()
    duel.wait_for_moves(1)


def test_a_new_version_is_noticed_on_plain_http_too(phone, proxy):
    lea = Duel(phone, proxy).lea
    proxy.upgraded["/"] = ("text/html", '<script type="module" src="/assets/next.js"></script>')
    proxy.restore()
    with lea.expect_event("load"):
        lea.get_by_role("button", name="Load it").tap()
    assert mantis.wait_for_turn(lea)
