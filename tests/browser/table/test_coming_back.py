"""“Since you left”, and what tells the server that a player is looking."""

from playwright.sync_api import expect

from tests.browser import mantis_player
from tests.browser.phones import assert_accessible, call, sit_down
from tests.browser.table.steps import (
    BOARD,
    SocketSpy,
    advance,
    answer,
    button,
    duel,
    eventually,
    from_menu,
    heading,
    post,
    seen,
    set_hidden,
    visit,
)

RECORD_DECISIONS = """(board) => {
    window.shown = [];
    new MutationObserver(() => shown.push(Number(board.dataset.decision)))
        .observe(board, { attributeFilter: ['data-decision'] });
}"""


def recap(page):
    return page.get_by_role("region", name="Since you left")


def test_what_i_missed_is_told_and_played_on_the_board_once_for_all_my_devices(phone):
    pages = lea, *_ = [phone(name, size=(360, 640)) for name in ("Léa", "Sam", "Noé", "Zoé")]
    table = sit_down(*pages)
    table = advance(table, *pages, moves=(-table["waiting_for"][0]) % 4 + 4)
    visit(table, lea)
    expect(recap(lea).get_by_role("listitem")).to_contain_text(["Sam", "Noé", "Zoé"])
    expect(recap(lea).get_by_role("listitem")).to_have_count(3)
    assert_accessible(lea)

    lea.locator(BOARD).evaluate(RECORD_DECISIONS)
    button(lea, "Show me").click()
    expect(heading(lea)).to_have_text("Since you left…")
    expect(heading(lea)).to_have_text("Your turn")
    assert lea.evaluate("shown") == [table["decision"] - 2, table["decision"] - 1, table["decision"]]
    expect(recap(lea)).to_have_count(0)

    eventually(lea, lambda: seen(lea, table)["seen_seq"] == table["seq"])
    lea.goto("about:blank")
    tablet = phone()
    call(
        tablet,
        "POST",
        "link-codes/redeem/",
        code=call(lea, "POST", "me/link-codes/")["code"],
        client="browser",
    )
    post(pages[1], table, "autopilot", on=True)
    visit(table, tablet)
    expect(recap(tablet).get_by_role("listitem")).to_have_text(["The stand-in now plays for Sam."])


def test_moves_made_while_the_tab_was_hidden_are_summed_up_and_those_i_watched_are_not(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = answer(lea, duel(lea, sam))
    visit(table, lea)
    answer(sam, table)
    mantis_player.make_move(lea)
    expect(heading(lea)).to_have_text("Sam’s turn")
    expect(recap(lea)).to_have_count(0)
    set_hidden(lea, True)
    answer(sam, table)
    expect(heading(lea)).to_have_text("Your turn")
    set_hidden(lea, False)
    expect(recap(lea).get_by_role("listitem")).to_have_count(1)
    mantis_player.make_move(lea)
    expect(recap(lea)).to_have_count(0)


def test_the_table_is_reported_as_looked_at_only_while_it_is_on_screen(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table, socket = duel(lea, sam), SocketSpy(lea)

    def looking():
        return [ping["looking"] for ping in socket.sent if ping.get("table") == table["id"]][-1:]

    visit(table, lea)
    for hidden in (True, False):
        eventually(lea, lambda hidden=hidden: looking() == [hidden])
        set_hidden(lea, hidden)
    eventually(lea, lambda: looking() == [True])
    lea.get_by_role("link", name="My tables").click()
    eventually(lea, lambda: looking() == [False])


def test_the_history_and_the_rules_open_over_the_table(phone):
    lea, sam = phone("Léa", size=(320, 568), color_scheme="dark"), phone("Sam")
    table = advance(sit_down(lea, sam), lea, sam, moves=3)
    visit(table, lea)
    from_menu(lea, "Moves so far")
    lines = lea.get_by_role("dialog").get_by_role("listitem")
    expect(lines).to_have_count(4)
    advance(table, lea, sam)
    expect(lines).to_have_count(5)
    expect(lines.last).to_contain_text("dealt")
    assert_accessible(lea)
    lea.keyboard.press("Escape")
    from_menu(lea, "Rules")
    expect(lea.get_by_role("dialog", name="Rules")).to_contain_text("pile")
    assert_accessible(lea)
    lea.keyboard.press("Escape")
    expect(button(lea, "Menu")).to_be_focused()
