"""Several people on one phone. A script records every secret that ever appears in the page."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import magot_player, mantis_player
from tests.browser.phones import TIMEOUT_MS, assert_accessible, call, sit_down
from tests.browser.table.geometry import SMALLEST, out_of_view
from tests.browser.table.shared_phone import BAD_NETWORK, WATCH, slider, take_phone, who_saw_secrets
from tests.browser.table.steps import (
    BOARD,
    answer,
    button,
    eventually,
    from_menu,
    heading,
    moves,
    post,
    set_hidden,
    visit,
    wait_for_table,
)

LOOK_AWAY = "Everyone else, look away!"
NO_CONFIRMING = """localStorage.setItem('tablee.preferences', '{"confirm": false}')"""
MISSIONS = {"secret_card": True}


def share(host, *remote, others=("Zoé",), bots=0, **settings):
    """Léa and `others` on the host's phone."""
    host.add_init_script(WATCH)
    table = sit_down(host, *remote, bots=bots, seats=1 + len(remote) + bots + len(others), **settings)
    for name in others:
        table = post(host, table, "locals", name=name)
    return table


def share_profiles(host, *, bots, **settings):
    """Léa and Zoé are profiles, and their keeper has no seat."""
    host.add_init_script(WATCH)
    company = [{"profile": call(host, "POST", "me/profiles/", name=name)["id"]} for name in ("Léa", "Zoé")]
    return sit_down(host, bots=bots, seats=2 + bots, host_plays=False, company=company, **settings)


def pass_to(page, name):
    return page.get_by_role("heading", name=f"Pass to {name}")


def test_with_no_network_a_hand_is_covered_at_the_tap_and_all_watch_the_cards_turn(phone, proxy):
    lea = phone("Léa", size=(360, 640), server=proxy)
    table = share(lea, others=("Zoé", "Tom"), game="magot")
    visit(table, lea)
    expect(pass_to(lea, "Léa")).to_be_visible()
    assert_accessible(lea)
    lea.reload()
    expect(slider(lea, "Léa")).to_be_enabled()
    wait_for_table(lea)
    proxy.cut()
    for name in ("Léa", "Zoé", "Tom"):
        expect(pass_to(lea, name)).to_be_visible()
        take_phone(lea, table, name, keyboard=name == "Zoé")
        magot_player.make_move(lea)
        assert who_saw_secrets(lea, table) == {name}
    expect(heading(lea)).to_have_text(re.compile("Sending"))
    expect(slider(lea)).to_have_count(0)
    expect(lea.get_by_text("Waiting for")).to_have_count(0)

    lea.evaluate(
        """() => new MutationObserver(() => {
            if (document.querySelector('.spotlight')) (window.overCards ??= []).push(document.body.innerText);
        }).observe(document, { subtree: true, attributes: true })"""
    )
    proxy.restore()
    expect(lea.get_by_text(LOOK_AWAY)).to_be_visible()
    over_cards = lea.evaluate("overCards")
    assert over_cards
    assert [text for text in over_cards if LOOK_AWAY in text or "Everyone can watch" not in text] == []
    assert who_saw_secrets(lea, table) == set()

    lea.goto(f"/tables/{table['id']}/replay")
    button(lea, "Next move").click()
    expect(lea.get_by_role("slider")).to_have_value("1")
    assert who_saw_secrets(lea, table) == set()


def test_a_phone_that_is_put_down_covers_its_hand_and_each_may_look_while_a_friend_thinks(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = share(lea, sam, game="magot")
    visit(table, lea)
    hand = lea.locator('[data-piece="card"]')
    take_phone(lea, table, "Léa")
    expect(hand).to_have_count(3)
    set_hidden(lea, True)
    set_hidden(lea, False)
    expect(hand).to_have_count(0)
    for name in ("Léa", "Zoé"):
        take_phone(lea, table, name)
        magot_player.make_move(lea)
    expect(heading(lea)).to_have_text("Sam’s turn")
    assert who_saw_secrets(lea, table) == {"Léa", "Zoé"}

    from_menu(lea, "Show Zoé’s cards")
    take_phone(lea, table, "Zoé")
    expect(hand).to_have_count(3)
    button(lea, "Hide my cards").click()
    expect(hand).to_have_count(0)
    from_menu(lea, "Show Zoé’s cards")
    take_phone(lea, table, "Zoé")
    from_menu(lea, "Standing orders")
    expect(lea.get_by_text("If this exchange ties")).to_be_visible()
    answer(sam, table)
    expect(lea.get_by_role("dialog")).to_have_count(0)
    expect(hand).to_have_count(0)
    assert who_saw_secrets(lea, table) == {"Zoé"}


def test_taking_the_phone_while_missed_moves_are_shown_jumps_to_the_open_decision(phone, proxy):
    lea = phone("Léa", server=proxy)
    table = share(lea, options=MISSIONS)
    visit(table, lea)
    expect(slider(lea)).to_be_enabled()
    lea.route("**/replay/*", lambda _route: None)  # With no answer, the board stays in the past.
    proxy.cut()
    for _ in range(2):
        now = answer(lea, table)
    with lea.expect_request("**/replay/*"):
        proxy.restore()
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", str(table["decision"]))
    name = now["seats"][now["waiting_for"][0]]["name"]
    take_phone(lea, table, name)
    assert who_saw_secrets(lea, table) == {name}


def test_sides_are_chosen_in_secret_and_cards_are_picked_in_front_of_everyone(phone):
    lea = phone("Léa")
    table = share(lea, others=("Zoé", "Tom"), game="magot", options={"mode": "chance"})
    visit(table, lea)
    for name in ("Léa", "Zoé", "Tom"):
        take_phone(lea, table, name)
        magot_player.make_move(lea)
    assert who_saw_secrets(lea, table) == {"Léa", "Zoé", "Tom"}
    for name in ("Léa", "Zoé"):
        expect(heading(lea)).to_have_text(f"{name}’s turn")
        assert magot_player.wait_for_turn(lea)
        expect(slider(lea)).to_have_count(0)
        magot_player.make_move(lea)
    expect(lea.get_by_role("button", name="Card 2, taken: Zoé")).to_be_visible()


def test_on_its_side_a_small_phone_shows_six_and_the_deck_above_the_cover_and_in_the_replay(phone):
    lea = phone("Léa", size=SMALLEST["landscape"])
    table = share(lea, others=("Zoé", "Tom", "Noé", "Ana", "Sam"), options=MISSIONS)
    visit(table, lea)
    button(lea, "Dismiss").click()
    expect(lea.get_by_text(LOOK_AWAY)).to_be_visible()
    assert out_of_view(lea, "[data-seat], [data-deck], .track") == []
    lea.goto(f"/tables/{table['id']}/replay")
    expect(lea.locator("[data-seat]")).to_have_count(6)
    assert out_of_view(lea, "[data-seat], [data-deck], main button") == []


def play_carelessly(page, table, random, turns):
    """Each tap may come again at the same spot, and the cover is tapped all over before it is slid."""
    offered = page.locator(f"{magot_player.CHOICES}, {mantis_player.OFFERED}")
    confirm = page.locator(f'{magot_player.CONFIRM}[aria-disabled="false"]')

    def tap(target):
        """By position, as a finger does, whatever has come there meanwhile."""
        for box in target.evaluate_all("all => all.slice(0, 1).map((one) => one.getBoundingClientRect())"):
            spot = box["x"] + box["width"] * random.uniform(0.1, 0.9), box["y"] + box["height"] / 2
            page.touchscreen.tap(*spot)
            for _ in range(random.choice((0, 1, 1, 2))):
                page.wait_for_timeout(random.choice((0, 100, 500)))
                page.touchscreen.tap(*spot)

    names, taken = set(), 0
    for _ in range(TIMEOUT_MS // 100):
        names |= who_saw_secrets(page, table)
        if page.get_by_role("dialog").count():
            page.keyboard.press("Escape")
        elif slider(page).count():
            tap(slider(page))
            names |= who_saw_secrets(page, table)
            if taken == turns:
                return names
            take_phone(page, table, slider(page).get_attribute("aria-label").removeprefix("I’m "))
            taken += 1
        elif confirm.count():
            tap(confirm)
        elif offered.count():
            tap(offered.nth(random.randrange(3)))
        else:
            page.wait_for_timeout(100)
    raise AssertionError("The game is stuck")


@pytest.mark.parametrize(
    ("game", "options", "confirming", "seat"),
    [("magot", {}, True, share), ("mantis", MISSIONS, False, share), ("magot", {}, False, share_profiles)],
)
def test_no_late_answer_and_no_stray_tap_shows_a_secret(phone, game_seed, game, options, confirming, seat):
    random = Random(f"{game_seed} {game}")
    lea = phone("Léa")
    lea.add_init_script(f"({BAD_NETWORK})({random.randrange(1, 2**31)})")
    if not confirming:
        lea.add_init_script(NO_CONFIRMING)
    table = seat(lea, bots=1, game=game, options=options)
    visit(table, lea)
    expect(slider(lea)).to_be_enabled()
    lea.evaluate("window.lossy = true")
    assert play_carelessly(lea, table, random, turns=5) == {"Léa", "Zoé"}


def test_nor_on_a_tablet_that_pupils_pass_round(phone, game_seed):
    teacher, tablet = phone("Mme Petit"), phone(size=(768, 1024))
    club = call(teacher, "POST", "clubs/", name="CM2")
    chosen = {"format": "night", "game": "magot", "turn_seconds": None}
    night = "tournaments/" + call(teacher, "POST", f"clubs/{club['id']}/tournaments/", **chosen)["id"]
    for name in ("Léa", "Zoé"):
        pupil = call(teacher, "POST", "me/profiles/", name=name)["id"]
        call(teacher, "POST", f"club-invites/{club['invite_code']}/accept/", profile_id=pupil)
        call(teacher, "POST", f"{night}/join/", profile_id=pupil)
    random = Random(f"{game_seed} tablet")
    tablet.add_init_script(WATCH)
    tablet.add_init_script(f"({BAD_NETWORK})({random.randrange(1, 2**31)})")
    tablet.goto("/tv")
    call(teacher, "POST", f"{night}/screens/", code=tablet.locator("code").inner_text(), role="tablet")
    call(teacher, "POST", f"{night}/start/")
    button(tablet, "We’re all here!").tap()
    expect(slider(tablet)).to_be_enabled()
    tablet.evaluate("window.lossy = true")
    (match,) = call(teacher, "GET", f"{night}/tables/")["results"]
    table = call(tablet, "GET", f"tables/{match['table_id']}/")
    assert play_carelessly(tablet, table, random, turns=3) == {"Léa", "Zoé"}


def test_that_check_fails_on_a_cover_that_a_tap_lifts(phone):
    lea = phone("Léa")
    table = share(lea, options=MISSIONS)
    visit(table, lea)
    expect(slider(lea)).to_be_enabled()
    slider(lea).evaluate(
        """(slider) => slider.parentNode.addEventListener('click', () => {
            slider.value = slider.max;
            slider.dispatchEvent(new Event('input'));
        })"""
    )
    with pytest.raises(AssertionError, match="Everyone could see: Secret mission"):
        play_carelessly(lea, table, Random(0), turns=1)


def test_with_no_secrets_the_board_just_turns_to_each_player(phone):
    lea = phone("Léa")
    table = post(lea, sit_down(lea, seats=3, bots=1), "locals", name="Zoé")
    visit(table, lea)
    for _ in range(4):
        mantis_player.make_move(lea)
        expect(lea.get_by_text("Pass to")).to_have_count(0)
    eventually(lea, lambda: len([entry for entry in moves(lea, table) if entry["by"] == "player"]) == 4)
    assert sorted(entry["seat"] for entry in moves(lea, table) if entry["by"] == "player") == [0, 0, 2, 2]
