"""The clock's screens, against the server's own clock."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser import magot_player
from tests.browser.phones import assert_accessible, call, sit_down
from tests.browser.table.steps import (
    DAY,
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
from tests.time_zones import far_from_midnight


@pytest.mark.parametrize("minutes_off", [-10, 10])
def test_the_countdown_is_right_on_a_phone_whose_clock_is_wrong(phone, minutes_off):
    lea, sam = phone("Léa"), phone("Sam")
    lea.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=minutes_off))
    visit(duel(lea, sam, turn_seconds=300), lea)
    expect(lea.get_by_role("timer")).to_have_text(re.compile(r"^[34]:\d\d$"))
    expect(lea.get_by_role("timer")).not_to_have_text(lea.get_by_role("timer").inner_text())


def test_a_timeout_is_told_as_the_stand_ins_move(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = sit_down(lea, sam, game="magot", turn_seconds=5)
    visit(table, lea)
    from_menu(lea, "Moves so far")
    expect(lea.get_by_role("dialog")).to_contain_text("Time ran out, so the stand-in played for you.")
    expect(lea.get_by_role("dialog")).to_contain_text("Time ran out, so the stand-in played for Sam.")
    post(sam, table, "resign")


def test_the_stand_in_plays_until_i_take_my_seat_back_and_an_empty_table_sleeps(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam")
    table = duel(lea, sam, turn_seconds=DAY)
    visit(table, lea)
    from_menu(lea, "Clock and breaks")
    assert_accessible(lea)
    button(lea, "Let the stand-in play for me").click()
    expect(banner(lea, "A stand-in is playing for you")).to_be_visible()
    expect(heading(lea)).to_have_text("Sam’s turn")
    assert moves(lea, table)[-1]["by"] == "autopilot"

    post(sam, table, "autopilot", on=True)
    expect(heading(lea)).to_have_text("The table is asleep")
    expect(lea.get_by_role("timer")).to_have_count(0)
    assert_accessible(lea)
    button(lea, "Take my seat back").click()
    expect(heading(lea)).to_have_text("Your turn")
    expect(lea.get_by_role("timer")).to_have_text("23 h")


def test_a_pause_takes_everyone_and_anyone_resumes(phone):
    lea, sam = phone("Léa"), phone("Sam", language="fr", color_scheme="dark")
    table = duel(lea, sam, turn_seconds=300)
    visit(table, lea, sam)
    from_menu(lea, "Clock and breaks", "Suggest a pause")
    expect(banner(lea, "The pause starts once Sam agrees")).to_be_visible()
    sam.get_by_role("link", name="Mes tables").click()
    card = sam.get_by_role("link", name="Léa propose une pause")
    expect(card).to_be_visible()
    expect(sam.get_by_text("Personne ne t’attend")).to_have_count(0)
    card.click()
    banner(sam, "Léa propose une pause").get_by_role("button", name="D’accord").click()
    expect(heading(lea)).to_have_text("Paused")
    expect(banner(lea, "If you play, it resumes for everyone.")).to_be_visible()
    minutes, seconds = map(int, lea.get_by_role("timer").inner_text().split(":"))
    assert 60 * minutes + seconds == int(seen(lea, table)["time_left"])
    assert_accessible(sam)
    button(sam, "Reprendre").click()
    expect(heading(lea)).to_have_text("Your turn")


def test_i_can_give_time_to_whoever_is_awaited_and_nudge_them_once_a_day(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = duel(sam, lea, turn_seconds=DAY)
    visit(table, lea)
    button(lea, "Time left").click()
    button(lea, "Give Sam more time").click()
    expect(lea.get_by_role("timer")).to_have_text("47 h")
    for outcome in ("You nudged Sam.", "You can do that once a day"):
        button(lea, "Time left").click()
        button(lea, "Nudge Sam").click()
        expect(lea.get_by_text(outcome)).to_be_visible()
    assert "nudge" in [notice["kind"] for notice in call(sam, "GET", "notices/")["results"]]


def test_away_lasts_to_the_end_of_my_own_day_and_the_table_says_so(phone):
    zone = ZoneInfo(far_from_midnight())
    lea, sam = phone("Léa", timezone_id=zone.key, size=(320, 568)), phone("Sam")
    table = duel(lea, sam, turn_seconds=DAY)
    visit(table, sam)
    lea.goto("/me")
    button(lea, "Going away?").click()
    today = datetime.now(zone).date()
    lea.get_by_label("Last day away").fill(str(today + timedelta(days=45)))
    button(lea, "Make the clocks wait").click()
    expect(lea.get_by_role("alert")).to_contain_text("30 days a year")
    assert_accessible(lea)
    lea.get_by_label("Last day away").fill(str(last := today + timedelta(days=9)))
    button(lea, "Make the clocks wait").click()

    expect(banner(sam, "Léa is away until")).to_contain_text("The clock waits")
    expect(sam.get_by_role("timer")).to_have_text("23 h")
    until = datetime.fromisoformat(seen(sam, table)["held_until"]).astimezone(zone)
    assert f"{until:%F %R}" == f"{last} 23:59"
    lea.goto("/")
    expect(lea.get_by_role("link", name="Holiday until")).to_contain_text("23 h left")
    lea.goto("/me")
    button(lea, "Away until").click()
    expect(lea.get_by_text("20 days left, out of 30")).to_be_visible()
    button(lea, "I’m back").click()
    expect(banner(sam, "Léa is away")).to_have_count(0)


def test_a_slow_table_makes_one_offer_a_visit_and_orders_then_play_for_me(phone):
    lea, sam = phone("Léa", size=(360, 640)), phone("Sam")
    table = sit_down(lea, sam, game="magot", options={"mode": "chance"}, turn_seconds=DAY)
    offers = lea.locator("[data-banner] p")

    visit(table, lea)
    expect(offers).to_have_text([re.compile("New to Magot")])
    button(lea, "Dismiss").click()

    def move_in_a_new_game():
        visit(table, lea)
        expect(offers).to_have_count(0)
        magot_player.make_move(lea)

    for offer in ("Keep your seat safe", re.compile("turn")):
        move_in_a_new_game()
        expect(offers).to_have_text([offer])
        assert_accessible(lea)
        button(lea, "Dismiss").click()
        expect(offers).to_have_count(0)
        table = sit_down(lea, sam, game="magot", options={"mode": "chance"}, turn_seconds=DAY)

    move_in_a_new_game()
    button(lea, "Leave orders").click()
    lea.get_by_role("switch", name="Pick for me").check()
    lea.get_by_role("switch", name="Pay the cheapest ante").check()
    assert_accessible(lea)
    eventually(lea, lambda: seen(lea, table, "orders/")["orders"]["cheapest_ante"])
    while len(played := [entry["by"] for entry in moves(lea, table) if entry["seat"] == 0]) < 2:
        if seen(sam, table)["legal_moves"]:
            answer(sam, table)
    assert played[:2] == ["player", "order"]


def test_the_orders_show_what_is_saved_and_one_that_is_about_to_be_played_can_be_withdrawn(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam")
    table = sit_down(lea, sam, game="magot", turn_seconds=DAY)
    mine, theirs = (seen(page, table)["view"]["hand"] for page in (lea, sam))
    tie = next(card for card in mine if card in theirs)
    then = next(card for card in mine if card != tie)
    call(lea, "PUT", f"tables/{table['id']}/orders/", orders={"after_tie": then, "cheapest_ante": True})
    for page in (sam, lea):
        post(page, table, "moves", decision=1, move={"type": "play", "card": tie})
    visit(table, lea)
    expect(heading(lea)).to_have_text("Sam’s turn")
    expect(lea).to_have_title(re.compile("^Magot"))
    expect(lea.get_by_text("Waiting for Sam.")).to_be_visible()
    expect(lea.get_by_text("Choose a card")).to_have_count(0)
    banner(lea, "Your standing order will answer").get_by_role("button", name="Change").click()
    expect(lea.get_by_role("radio", name=then.title())).to_be_checked()
    expect(lea.get_by_text("It will be played once the others have answered")).to_be_visible()

    held = []
    lea.route("**/orders/", lambda route: held.append(route))
    lea.get_by_role("switch", name="Pay the cheapest ante").uncheck()
    lea.get_by_role("radio", name="Ask me").check()
    eventually(lea, lambda: held)
    lea.route("**/orders/", lambda route: route.abort())
    held[0].abort()
    expect(lea.get_by_role("switch", name="Pay the cheapest ante")).to_be_checked()
    expect(lea.get_by_role("radio", name=then.title())).to_be_checked()

    lea.unroute("**/orders/")
    lea.get_by_role("radio", name="Ask me").check()
    expect(lea).to_have_title(re.compile(r"^\(1\) Magot"))
    lea.keyboard.press("Escape")
    expect(heading(lea)).to_have_text("Your turn")


def test_a_turn_that_comes_during_the_practice_shows_there_and_over_the_rules(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam")
    table = sit_down(lea, game="magot", seats=2, turn_seconds=300, on_timeout="resign")
    lea.goto("/practice/mantis")
    expect(button(lea, "Skip")).to_be_visible()
    call(sam, "POST", f"invites/{table['invite_code']}/accept/")
    turn = lea.locator("#turn")
    expect(turn).to_contain_text(re.compile(r"Your turn at Magot.*[34]:\d\d", re.DOTALL))
    assert_accessible(lea)
    turn.click()
    expect(heading(lea)).to_have_text("Your turn")
    expect(turn).to_have_count(0)
    from_menu(lea, "Rules")
    expect(turn).to_be_visible()
    assert lea.get_by_role("dialog").bounding_box()["y"] >= turn.bounding_box()["height"]


def test_hints_wait_for_everyones_consent(phone):
    lea, sam = phone("Léa"), phone("Sam")
    visit(duel(lea, sam), lea, sam)
    from_menu(lea)
    lea.get_by_role("switch", name="Hints").check()
    expect(lea.get_by_text("Waiting for Sam to agree.")).to_be_visible()
    assert_accessible(lea)
    lea.keyboard.press("Escape")
    hint = lea.get_by_role("button", name="Hint", exact=True)
    expect(hint).to_have_count(0)
    banner(sam, "Léa would like hints").get_by_role("button", name="Agree").click()
    expect(hint).to_be_visible()
    from_menu(sam)
    sam.get_by_role("switch", name="Hints").uncheck()
    expect(hint).to_have_count(0)
