"""Moves happen once, whatever the finger, the tab or the network does."""

from playwright.sync_api import expect

from tests.browser import magot_player, mantis_player
from tests.browser.phones import assert_accessible, call, sit_down
from tests.browser.table.steps import (
    BOARD,
    SocketSpy,
    answer,
    banner,
    button,
    duel,
    eventually,
    from_menu,
    heading,
    moves,
    post,
    seen,
    visit,
)

SCORE = '[data-move="score"]'


def test_a_double_tap_never_answers_the_next_decision(phone):
    lea = phone("Léa")
    table = sit_down(lea, seats=2)
    table = post(lea, table, "locals", name="Zoé")
    post(lea, table, "seen", seq=table["seq"])  # A tap during the deal's animation would only select.
    visit(table, lea)
    from_menu(lea)
    lea.get_by_role("switch", name="Confirm each move").uncheck()
    lea.keyboard.press("Escape")
    mantis_player.wait_for_turn(lea)
    # The page's timers stand still, so that the second tap is a quick one however slow the machine is.
    lea.clock.install()
    lea.clock.pause_at(lea.evaluate("Date.now()") / 1000 + 4)
    spot = lea.locator(SCORE).bounding_box()
    spot = spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2
    lea.touchscreen.tap(*spot)
    expect(heading(lea)).to_have_text(f"{table['seats'][1 - table['you']]['name']}’s turn")
    for _ in range(2):
        lea.touchscreen.tap(*spot)
    lea.keyboard.press("Enter")
    expect(heading(lea)).to_have_text(f"{table['seats'][1 - table['you']]['name']}’s turn")
    assert len(moves(lea, table)) == 1

    lea.clock.resume()
    mantis_player.make_move(lea)
    eventually(lea, lambda: len(moves(lea, table)) == 2)
    assert [entry["seat"] for entry in moves(lea, table)] == [table["you"], 1 - table["you"]]


def test_a_tap_answers_before_the_server_does(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table, socket = duel(lea, sam), SocketSpy(lea)
    socket.drops_moves = True
    lea.route("**/moves/", lambda request: request.abort())
    visit(table, lea)
    mantis_player.make_move(lea)
    expect(heading(lea)).to_have_text("Sending your move…")
    assert seen(lea, table)["seq"] == table["seq"]
    lea.unroute("**/moves/")
    expect(heading(lea)).to_have_text("Sam’s turn")
    assert [entry["decision"] for entry in moves(lea, table) if entry["seat"] == 0] == [table["decision"]]


def test_a_tab_left_behind_is_refused_and_catches_up(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table, socket = duel(lea, sam), SocketSpy(lea)
    socket.drops_updates = True

    def out_of_date(route):
        """Until its move is refused, the tab hears of nothing new."""
        socket.drops_updates &= route.request.method == "GET" or not route.request.url.endswith("/moves/")
        if not socket.drops_updates:
            route.continue_()
        elif route.request.url.endswith(f"/{table['id']}/"):
            route.fulfill(json=table)
        else:
            route.abort()

    lea.route("**/api/v1/tables/**", out_of_date)
    answer(lea, table)
    latest = answer(sam, table)
    visit(table, lea)
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", str(table["decision"]))
    mantis_player.make_move(lea, steal_from=1)
    expect(lea.get_by_text("Your move came too late")).to_be_visible()
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", str(latest["decision"]))
    assert seen(lea, table)["seq"] == latest["seq"]


def test_my_half_made_choice_outlasts_a_rivals_move_a_message_and_a_banner(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = sit_down(lea, sam, game="magot")
    visit(table, lea)
    magot_player.wait_for_turn(lea)
    card = lea.locator(magot_player.CHOICES).last
    card.click()
    answer(sam, table)
    post(sam, table, "pause", on=True)
    post(sam, table, "messages", phrase="take_your_time")
    expect(banner(lea, "Sam would like a pause")).to_be_visible()
    expect(button(lea, "Take your time")).to_be_visible()
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(card).to_be_focused()


def test_a_rematch_is_a_fresh_board_and_keeps_the_score_of_the_series(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam", reduced_motion="no-preference")
    table, socket = duel(lea, sam), SocketSpy(lea)
    visit(table, lea, sam)
    lea.locator(SCORE).click()
    from_menu(lea, "Resign", "Resign")
    expect(lea.get_by_role("heading", name="Sam wins!")).to_be_visible()
    expect(sam.get_by_role("region", name="You win!")).to_contain_text("Léa resigned.")
    assert_accessible(lea)
    late = [message for message in socket.received if message["type"] == "table"][-1]

    button(lea, "Rematch").click()
    button(sam, "Join the rematch").click()
    second = {"id": seen(lea, table)["rematch_id"]}
    expect(heading(lea)).to_contain_text("turn")
    socket.repeat(late)
    if seen(lea, second)["waiting_for"] != [0]:
        answer(sam, second)
    mantis_player.wait_for_turn(lea)
    assert lea.url.endswith(second["id"])
    expect(lea.locator(f'{BOARD} [aria-pressed="true"]')).to_have_count(0)
    expect(lea.get_by_text("resigned")).to_have_count(0)

    post(lea, second, "resign")
    expect(lea.get_by_role("columnheader", name="Wins in 2 games")).to_be_visible()
    expect(lea.locator("tbody td:last-child")).to_have_text(["2", "0"])
    expect(lea.get_by_role("rowheader").first).to_have_text("Sam")


def test_whoever_resigns_watches_on_until_no_person_is_left(phone):
    lea, sam = phone("Léa"), phone("Léa")
    table = sit_down(lea, sam, bots=1)
    visit(table, lea)
    from_menu(lea, "Resign")
    expect(lea.get_by_role("dialog")).to_contain_text("The others play on")
    lea.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(banner(lea, "You resigned. You can watch")).to_be_visible()
    expect(heading(lea)).to_have_text("Léa 2’s turn")
    post(sam, table, "resign")
    expect(lea.get_by_role("region", name="Bip wins!")).to_contain_text("You resigned. Léa 2 resigned.")
    button(lea, "Final board").click()
    expect(button(lea, "Rematch")).to_have_count(0)
    button(lea, "Result").click()
    expect(button(lea, "Rematch")).to_be_visible()


def test_one_tap_leads_to_the_most_urgent_table_that_waits_for_me(phone):
    lea, sam = phone("Léa"), phone("Sam")
    here, later, urgent = (duel(lea, sam, turn_seconds=seconds) for seconds in (900, 3000, 1800))
    visit(here, lea)
    expect(heading(lea)).to_have_text("Your turn")
    expect(lea.get_by_role("link", name="Next table")).to_have_count(0)
    for table, name in ((urgent, "Next table (2)"), (later, "Next table")):
        mantis_player.make_move(lea)
        lea.get_by_role("link", name=name, exact=True).click()
        expect(lea).to_have_url(f"/tables/{table['id']}")
        expect(heading(lea)).to_have_text("Your turn")


def test_next_table_goes_through_them_all_though_a_bot_keeps_the_most_urgent_waiting(phone):
    lea, sam = phone("Léa"), phone("Sam")
    urgent = sit_down(lea, bots=1, turn_seconds=2 * 3600)
    first, second = (duel(lea, sam, turn_seconds=hours * 3600) for hours in (3, 4))
    eventually(lea, lambda: seen(lea, urgent)["legal_moves"])
    lea.goto("/")
    expect(button(lea, "Play Mantis against a bot")).to_be_visible()
    cards = lea.get_by_role("link", name="left")
    expect(cards).to_contain_text(["Mantis", "Mantis no. 1", "Mantis no. 2"])
    cards.first.click()
    mantis_player.make_move(lea)
    eventually(lea, lambda: seen(lea, urgent)["decision"] >= urgent["decision"] + 2)
    expect(heading(lea)).to_have_text("Your turn")
    for table in (first, second):
        lea.get_by_role("link", name="Next table").click()
        expect(lea).to_have_url(f"/tables/{table['id']}")
        mantis_player.make_move(lea)
    lea.get_by_role("link", name="Next table").click()
    expect(lea).to_have_url(f"/tables/{urgent['id']}")


def test_a_table_that_is_not_mine_says_what_to_do(phone):
    table = call(phone("Léa"), "POST", "tables/", game="mantis", seats=2)
    stranger = phone("Sam")
    stranger.goto(f"/tables/{table['id']}")
    expect(stranger.get_by_role("link", name="Link this device")).to_be_visible()
    assert_accessible(stranger)
