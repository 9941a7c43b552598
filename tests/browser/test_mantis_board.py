"""The Mantis board in a real browser, against what the server holds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.mantis_player import (
    BOARD,
    ENDED,
    is_asked,
    make_move,
    move_button,
    play_to_the_end,
    tab_to,
    wait_for_turn,
)
from tests.browser.phones import assert_accessible, call, sit_down, wait_for_animations
from tests.browser.table.steps import visit
from tests.browser.tour import play

EVERY_OPTION = {"secret_card": True, "steal_penalty": True, "colour_cap": 3, "steal_again": True}


def fetch(page, table):
    return call(page, "GET", f"tables/{table['id']}/")


def send(page, table, move):
    decision = fetch(page, table)["decision"]
    return call(page, "POST", f"tables/{table['id']}/moves/", decision=decision, move=move)


def duel(phone, options=None, **look):
    """A table of two, on the first page’s turn."""
    pages = [phone("Léa", **look), phone("Sam")]
    table = sit_down(*pages, options=options or {})
    if table["waiting_for"] != [0]:
        send(pages[1], table, {"type": "score"})
    return fetch(pages[0], table), *pages


def expect_rows(page, view):
    for seat, row in enumerate(view["rows"]):
        counts = page.locator(f'[data-seat="{seat}"] [data-colour] b')
        expect(counts).to_have_text([str(count) for count in row.values()])
        for colour, count in row.items():
            expect(page.locator(f'[data-seat="{seat}"] [data-colour="{colour}"] b')).to_have_text(str(count))


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("fr", "dark")])
def test_six_players_fit_a_small_phone_without_scrolling(phone, language, theme):
    page = phone(
        "Marie-Bérénice de La Tour d’Auvergne", size=(360, 640), language=language, color_scheme=theme
    )
    visit(sit_down(page, bots=5, options=EVERY_OPTION), page)
    make_move(page)
    wait_for_turn(page)
    move_button(page, steal_from=3).click()
    expect(move_button(page, steal_from=3)).to_have_attribute("aria-pressed", "true")

    buttons = page.locator(f"{BOARD} button:not([aria-hidden='true'])")
    expect(buttons).to_have_count(5 + 3)  # The rivals, the piles, and the two ways to go on.
    wait_for_animations(page)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    assert (
        page.locator(BOARD).evaluate("(board) => board.offsetHeight - board.parentElement.clientHeight") == 0
    )
    assert page.get_by_role("group", name=re.compile("Players|Joueurs")).evaluate(
        "(rivals) => rivals.scrollHeight === rivals.clientHeight"
    )
    assert_accessible(page)


def test_the_deck_and_the_buttons_stay_in_reach_in_a_box_too_low_for_the_board(phone):
    page = phone("Léa", size=(360, 480))
    visit(sit_down(page, bots=5), page)
    wait_for_turn(page)
    expect(move_button(page)).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-deck]")).to_be_in_viewport(ratio=1)
    assert make_move(page, steal_from=5)


def test_the_colours_of_the_back_are_lit_in_every_row(phone):
    table, lea, _ = duel(phone)
    visit(table, lea)
    for seat in (0, 1):
        lit = lea.locator(f'[data-seat="{seat}"] .lit[data-colour]')
        expect(lit).to_have_count(3)
        assert [place.get_attribute("data-colour") for place in lit.all()] == table["view"]["top_back"]


def test_a_first_tap_only_selects_and_the_choice_can_change(phone):
    table, lea, _ = duel(phone)
    visit(table, lea)
    steal = lea.get_by_role("button", name="Steal from Sam").first
    steal.click()
    expect(steal).to_have_attribute("aria-pressed", "true")
    lea.keyboard.press("Escape")
    expect(steal).to_have_attribute("aria-pressed", "false")
    steal.click()
    lea.get_by_role("button", name="Score instead").click()
    expect(steal).to_have_attribute("aria-pressed", "false")
    assert fetch(lea, table)["seq"] == table["seq"]

    lea.get_by_role("button", name="Turn it over").click()
    expect(lea.get_by_role("button", name="Sam is choosing")).to_be_visible()
    log = call(lea, "GET", f"tables/{table['id']}/log/?after={table['seq']}")["results"]
    assert [entry["move"] for entry in log] == [{"type": "score"}]
    expect_rows(lea, fetch(lea, table)["view"])


def test_the_keyboard_keeps_its_place_and_each_move_is_read_out(phone):
    table, lea, sam = duel(phone)
    visit(table, lea)
    steal = move_button(lea, steal_from=1)
    expect(steal).to_have_accessible_description(re.compile(r"Row: .* Pile: \d+ of 15"))
    make_move(lea, keyboard=True, steal_from=1)
    expect(lea.get_by_role("log")).to_contain_text(re.compile("You (stole from Sam|missed a steal)"))
    send(sam, table, {"type": "score"})
    expect(lea.get_by_role("log")).to_contain_text(re.compile("Sam (scored|did not score)"))
    expect(steal).to_be_focused()

    # The button that confirms a steal goes with it, and hands the focus on.
    wait_for_turn(lea)
    lea.keyboard.press("Enter")
    tab_to(lea, lea.get_by_role("button", name="Turn it over"))
    lea.keyboard.press("Enter")
    expect(lea.locator('[data-move="score"]')).to_be_focused()


def test_a_tap_does_not_wait_for_the_card_in_flight(phone):
    table, lea, sam = duel(phone, reduced_motion="no-preference")
    send(lea, table, {"type": "score"})
    visit(table, lea)
    expect(lea.get_by_role("button", name="Sam is choosing")).to_be_visible()
    # Motion all but stops, so that the card is still in the air whenever the tap comes.
    lea.context.new_cdp_session(lea).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    send(sam, table, {"type": "steal", "target": 0})
    expect(lea.locator("[data-drawn]")).to_be_visible()
    move_button(lea, steal_from=1).click()
    expect(lea.locator("[data-drawn]")).to_have_count(0)
    expect(move_button(lea, steal_from=1)).to_have_attribute("aria-pressed", "true")
    expect_rows(lea, fetch(lea, table)["view"])


def test_an_owed_card_is_asked_for_even_after_a_reload(phone):
    table, lea, sam = duel(phone, {"steal_penalty": True}, size=(320, 568))
    while (table := fetch(lea, table))["legal_moves"][:1] in ([], [{"type": "score"}]):
        if table["status"] == "finished":
            table = sit_down(lea, sam, options={"steal_penalty": True})
        page = lea if table["legal_moves"] else sam
        if moves := fetch(page, table)["legal_moves"]:
            send(page, table, moves[-1] if page is lea else moves[0])
    colour = table["legal_moves"][-1]["colour"]

    visit(table, lea)
    expect(lea.get_by_role("button", name=re.compile("^Give Sam a card"))).to_be_visible()
    gifts = lea.get_by_role("button", name=re.compile("^Give 1"))
    expect(gifts).to_have_count(len(table["legal_moves"]))
    assert all(min(gift.bounding_box()[side] for side in ("width", "height")) >= 44 for gift in gifts.all())
    gifts.last.click()
    assert_accessible(lea)
    lea.get_by_role("button", name=f"Give 1 {colour} card to Sam").click()
    expect(lea.get_by_role("log")).to_contain_text(f"You gave Sam 1 {colour} card.")
    assert fetch(lea, table)["view"]["rows"][1][colour] == table["view"]["rows"][1].get(colour, 0) + 1


def test_a_game_with_every_option_keeps_missions_secret_until_its_end(phone):
    page = phone("Léa")
    table = sit_down(page, bots=1, options=EVERY_OPTION)
    visit(table, page)
    expect(page.locator('[data-seat="0"]')).to_contain_text(f"Secret mission: {table['view']['secrets'][0]}")
    expect(page.locator('[data-seat="1"]')).to_contain_text("Their secret card is")
    page.get_by_role("button", name="Piles").click()
    expect(page.get_by_role("dialog")).to_contain_text("at most 3 cards of a colour")
    assert_accessible(page)
    page.keyboard.press("Escape")

    for rival in (None, 1, 1, None):
        make_move(page, steal_from=rival)
    wait_for_turn(page)
    view = play(table, page)["view"]
    expect(page.locator('[data-seat="1"]')).to_contain_text(f"Secret mission: {view['secrets'][1]}")
    expect(page.get_by_text(re.compile("first to have both|The deck ran out"))).to_be_visible()
    expect_rows(page, view)
    for seat, pile in enumerate(view["piles"]):
        expect(page.locator(f'[data-seat="{seat}"] [data-pile] b')).to_have_text(str(sum(pile.values())))


def test_a_newcomer_practises_then_plays_a_guided_game_against_a_bot(phone):
    page = phone(size=(360, 640))
    page.goto("/")
    page.get_by_label("Your name").fill("Zoé")
    page.get_by_role("button", name="Play Mantis against a bot").click()
    page.get_by_role("link", name="Try it first").click()

    tip = page.get_by_role("status", name="Tip")
    for choice, lesson in [
        ("Red", "it is red|It is (yellow|blue)"),
        ("Green", "it is green|It is (orange|purple)"),
        ("Your row", "go to your pile"),
        ("The crab’s row", "into your row"),
    ]:
        page.get_by_role("button", name=choice).click()
        expect(tip).to_contain_text(re.compile(lesson))
        if choice in ("Red", "Your row"):
            assert_accessible(page)
        page.get_by_role("button", name=re.compile("Next card|Let’s play")).click()

    wait_for_turn(page)
    expect(tip).to_contain_text("This card is")
    move_button(page).click()
    expect(tip).to_contain_text("Tap again to turn it over")
    assert_accessible(page)
    play_to_the_end(page)
    expect(page.locator(ENDED)).to_have_count(1)
    expect(page.get_by_text("got to the goal of 15 first")).to_be_visible()
    assert not is_asked(page)


def test_the_practice_of_the_rules_page_leads_a_visitor_to_a_game_against_a_bot(phone):
    page = phone()
    page.goto("/rules/mantis")
    page.locator("a[href^='/practice/']").click()
    for choice in ("Red", "Green", "Your row", "The crab’s row"):
        page.get_by_role("button", name=choice).click()
        page.get_by_role("button", name=re.compile("Next card|Let’s play")).click()
    page.get_by_label("Your name").fill("Zoé")
    page.get_by_role("button", name="Start the game").click()
    assert wait_for_turn(page)
    (table,) = call(page, "GET", "tables/")["results"]
    assert [seat["kind"] for seat in table["seats"]] == ["human", "bot"]


def test_the_rules_mark_the_variants_of_the_table(phone):
    table, lea, _ = duel(phone, {"colour_cap": 4}, color_scheme="dark", size=(320, 568))
    visit(table, lea)
    lea.get_by_role("button", name="Menu").click()
    lea.get_by_role("button", name="Rules").click()
    expect(lea.get_by_role("heading", name="At this table")).to_have_text(
        re.compile(r"Colour limit\s+At this table: 4")
    )
    assert_accessible(lea)


def test_a_tap_while_a_card_is_still_turning_catches_the_board_up_and_plays_nothing(phone):
    table, lea, sam = duel(phone, reduced_motion="no-preference")
    # Cards never land, so the board is still behind however slow the machine is.
    lea.add_init_script(
        """localStorage.setItem('tablee.preferences', '{"confirm": false}');
        const { animate } = Element.prototype;
        Element.prototype.animate = function (path, timing) {
            return animate.call(this, path, { ...timing, duration: window.frozen ? 1e7 : 0 });
        };"""
    )
    send(lea, table, {"type": "score"})
    visit(table, lea)
    expect(lea.get_by_text("Sam is choosing…")).to_be_visible()
    lea.evaluate("window.frozen = true")
    send(sam, table, {"type": "score"})
    assert wait_for_turn(lea)
    asked = fetch(lea, table)

    move_button(lea).click()
    expect(move_button(lea)).to_contain_text("Turn it over!")
    expect_rows(lea, asked["view"])
    assert fetch(lea, table)["decision"] == asked["decision"]
    move_button(lea).click()
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", str(asked["decision"] + 1))


def test_a_contrast_theme_leaves_the_cards_and_the_piles_their_colours(phone):
    table, lea, _ = duel(phone, size=(320, 568))
    visit(table, lea)
    parts = lea.locator("[data-colour] .cards, [data-pile] .track")
    colours = "(parts) => parts.map((one) => getComputedStyle(one).backgroundColor)"
    usual = parts.evaluate_all(colours)
    lea.emulate_media(forced_colors="active")
    assert len(set(usual)) > 1
    assert parts.evaluate_all(colours) == usual
