import re

import pytest
from playwright.sync_api import expect

from tests.browser.magot_player import (
    BOARD,
    BUTTON,
    CHOICES,
    CONFIRM,
    SKIP,
    make_move,
    play_to_the_end,
    tab_to,
    wait_for_turn,
)
from tests.browser.phones import assert_accessible, call, sit_down, wait_for_animations
from tests.browser.table.steps import visit

SMALL = (360, 640)
CHANCE = {"mode": "chance"}
ANTE_SEED = 7


def seen(page, table):
    return call(page, "GET", f"tables/{table['id']}/")


def answer(page, table, move=None):
    """Through the API, without the page."""
    now = seen(page, table)
    move = move or now["legal_moves"][now["decision"] % len(now["legal_moves"])]
    return call(page, "POST", f"tables/{table['id']}/moves/", decision=now["decision"], move=move)


def table_where_both_choose_an_ante(*pages):
    """With the deal of ANTE_SEED, that comes after eight moves."""
    table = sit_down(*pages, game="magot")
    for _ in range(8):
        page = pages[table["waiting_for"][0]]
        table = answer(page, table, seen(page, table)["legal_moves"][0])
    assert (table["view"]["phase"], table["waiting_for"]) == ("ante", [0, 1])
    return table


def assert_fits(page):
    """The whole board is on screen, and every button on it is big enough for a finger."""
    faults = page.locator(BOARD).evaluate(
        """board => [board, ...board.querySelectorAll('button')].filter((one) => {
            const { left, right, top, bottom, width, height } = one.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5
                || Math.min(width, height) < 43.5;
        }).map((one) => one.ariaLabel ?? one.className)"""
    )
    assert faults == []
    assert page.locator(BOARD).evaluate("b => b.parentNode.scrollHeight - b.parentNode.clientHeight") <= 1


def test_four_play_a_whole_game_of_strategy_on_small_phones(phone):
    pages = [phone(name, size=SMALL) for name in ("Léa", "Sam")]
    table = sit_down(*pages, game="magot", bots=2)
    visit(table, *pages)
    assert wait_for_turn(pages[0])
    assert_fits(pages[0])
    assert_accessible(pages[0])

    play_to_the_end(*pages)

    table = seen(pages[0], table)
    best = max(table["result"]["scores"])
    assert sum(table["result"]["scores"]) + sum(table["view"]["loot"]) == 190
    for page in pages:
        expect(page.get_by_text(re.compile(rf"The bag is empty, and .* {best}\b"))).to_be_visible()
    unclaimed = sum(table["view"]["loot"])
    expect(pages[0].get_by_text(f"its loot of {unclaimed} goes to nobody")).to_have_count(
        1 if unclaimed else 0
    )
    assert_accessible(pages[0])


def test_a_whole_game_of_chance_is_played_by_keyboard_in_french(phone):
    page = phone("Léa", size=SMALL, language="fr", color_scheme="dark")
    table = sit_down(page, game="magot", bots=2, options=CHANCE)
    visit(table, page)
    trays = set()
    while wait_for_turn(page):
        if (kind := page.locator("[data-piece]").first.get_attribute("data-piece")) not in trays:
            trays.add(kind)
            assert_accessible(page)
        make_move(page, keyboard=True)

    assert trays >= {"side"}
    assert seen(page, table)["status"] == "finished"
    expect(page.get_by_text(re.compile(r"Le sac est vide.*(la plus riche|la victoire)"))).to_be_visible()


@pytest.mark.seed(ANTE_SEED)
def test_a_rivals_ante_leaves_my_half_chosen_ante_and_my_focus(phone):
    lea, sam = phone("Léa", size=SMALL), phone("Sam")
    table = table_where_both_choose_an_ante(lea, sam)
    cheapest = seen(lea, table)["legal_moves"][0]["tokens"]
    visit(table, lea)
    assert wait_for_turn(lea)
    expect(lea.locator(CONFIRM)).to_have_text(f"Pay {sum(cheapest)}")
    assert_accessible(lea)

    first = lea.locator('[data-piece="offered"]').first
    tab_to(lea, first)
    lea.keyboard.press("Enter")
    expect(lea.locator(CONFIRM)).to_have_text("Add 1 coin")
    answer(sam, table)
    expect(lea.locator('[data-part="place"][data-seat="1"] [role="img"]')).to_have_accessible_name(
        "has chosen"
    )
    expect(lea.locator(CONFIRM)).to_have_text("Add 1 coin")
    expect(first).to_be_focused()

    # The coin taken back was the smallest, so any other value that is left makes another ante.
    spare = list(table["view"]["purses"][0])
    for coin in cheapest[1:]:
        spare.remove(coin)
    lea.get_by_role("button", name=f"Add a coin of {max(spare)},").click()
    make_move(lea)
    expect(lea.locator(BOARD)).not_to_have_attribute("data-decision", str(table["decision"]))
    paid = [one for one in call(lea, "GET", f"tables/{table['id']}/log/")["results"] if one["seat"] == 0]
    assert paid[-1]["move"]["tokens"] == sorted([*cheapest[1:], max(spare)]) != cheapest


def test_the_board_shows_who_has_chosen_then_turns_all_cards_and_says_why(phone):
    lea, sam = phone("Léa", reduced_motion="no-preference"), phone("Sam")
    table = sit_down(lea, sam, game="magot")
    visit(table, lea)
    assert wait_for_turn(lea)
    place = lea.locator('[data-part="place"][data-seat="1"]')
    expect(place.get_by_role("img")).to_have_accessible_name("is choosing")

    answer(sam, table)
    expect(place.get_by_role("img")).to_have_accessible_name("has chosen")
    assert not re.search("needle|leaf|stone", place.inner_html(), re.IGNORECASE)

    make_move(lea)
    why = re.compile(r"(pierces|wraps|breaks) the \w+\. \w+ wins? the loot|Two \w+! You and Sam tie")
    expect(lea.locator('[data-part="line"]')).to_have_text(why)


@pytest.mark.seed(ANTE_SEED)
def test_a_first_game_shows_why_the_coins_moved_beside_its_tip_while_i_choose(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam")
    table = table_where_both_choose_an_ante(lea, sam)
    paid = sum(seen(sam, table)["legal_moves"][0]["tokens"])
    answer(sam, table, seen(sam, table)["legal_moves"][0])
    call(lea, "POST", f"tables/{table['id']}/seen/", seq=seen(lea, table)["seq"])
    visit(table, lea)
    line = lea.locator('[data-part="line"]')
    expect(lea.get_by_text("Your cheapest coins are ready")).to_be_in_viewport(ratio=1)
    expect(line).to_have_text(re.compile(rf"the loot: \d+! Antes for the double: {paid} from Sam\.$"))
    expect(line).to_be_in_viewport(ratio=1)
    assert_fits(lea)


@pytest.mark.seed(ANTE_SEED)
def test_a_double_tap_that_skips_the_acting_never_pays_the_ante_behind_it(phone):
    lea, sam = phone("Léa", reduced_motion="no-preference"), phone("Sam")
    # Pieces never land, so the board is still acting however slow the machine is.
    lea.add_init_script(
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (path, timing) {
            return animate.call(this, path, { ...timing, duration: this.matches('[data-part]') ? 1e7 : 0 });
        };"""
    )
    table = table_where_both_choose_an_ante(lea, sam)
    visit(table, lea)
    lea.get_by_role("button", name="Show me").click()

    lea.locator(SKIP).dblclick()

    expect(lea.locator(BUTTON)).to_have_text(re.compile(r"Pay \d+"))
    expect(lea.locator(BUTTON)).to_be_enabled()
    assert seen(lea, table)["waiting_for"] == [0, 1]


def test_when_a_rival_takes_my_selected_card_i_am_told_and_take_another(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = sit_down(lea, sam, game="magot", options=CHANCE)
    visit(table, lea)
    assert wait_for_turn(lea)
    lea.get_by_role("button", name="Card 8", exact=True).click()
    expect(lea.locator(CONFIRM)).to_have_text("Take card 8")

    answer(sam, table, {"type": "pick", "slot": 7})
    expect(lea.get_by_text("Someone was quicker on that card")).to_be_visible()
    expect(lea.get_by_role("button", name="Card 8, taken: Sam")).to_be_focused()
    expect(lea.locator(CHOICES)).to_have_count(11)
    make_move(lea)
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", "2")


@pytest.mark.parametrize("mode", ["strategy", "chance"])
def test_a_table_of_four_fits_every_screen(phone, mode):
    pages = [phone(name, language="fr") for name in ("Léa", "Marie-Antoinette de la Tour", "Noé", "Zoé")]
    table = sit_down(*pages, game="magot", options={"mode": mode})
    if mode == "chance":
        for page in reversed(pages):
            answer(page, table, {"type": "side", "side": "white"})
    visit(table, pages[0])
    assert wait_for_turn(pages[0])
    for width, height in [(320, 568), SMALL, (568, 320), (844, 390), (768, 1024), (1366, 700)]:
        pages[0].set_viewport_size({"width": width, "height": height})
        wait_for_animations(pages[0])
        assert_fits(pages[0])


def test_the_lobby_and_the_rules_explain_the_cards_as_this_table_deals_them(phone):
    lea = phone("Léa")
    lobby = sit_down(lea, game="magot", seats=2, options={"keep_cards": False})
    lea.goto(f"/tables/{lobby['id']}")
    expect(lea.get_by_text("Keep the cards left: no. All the cards are dealt again")).to_be_visible()
    three = sit_down(lea, game="magot", bots=2, options={"play_off": True})
    lea.goto(f"/rules/magot?table={three['id']}")
    marked = lea.locator(".card").filter(has_text="At this table").get_by_role("heading")
    expect(marked).to_have_text(["Strategy", "Play for the last loot"])
    expect(lea.get_by_text("its loot goes to nobody")).to_have_count(0)


def test_the_rules_give_each_ruling_with_pictures(phone):
    page = phone("Léa", size=(320, 568))
    page.goto("/rules/magot")
    expect(page.get_by_text("Two leaves beat one needle: numbers win.")).to_be_visible()
    expect(page.get_by_text("Our ruling")).to_have_count(11)
    expect(page.get_by_role("img", name=re.compile("twenty coins of 1"))).to_be_visible()
    assert_accessible(page)
