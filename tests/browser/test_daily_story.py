"""A family plays the daily deal: a ghost, the ending, the card to share and the comparison of lines."""

import re

from playwright.sync_api import expect

from tests.browser.mantis_player import make_move
from tests.browser.phones import assert_accessible, call
from tests.services.process import wait_until
from tests.time_zones import far_from_midnight


def play_by_api(page, table_id, *picks):
    """Makes these moves, then tries to score until the end."""
    path, picks = f"tables/{table_id}/", list(picks)

    def asked_or_over():
        table = call(page, "GET", path)
        return (table["legal_moves"] or table["result"]) and table

    while not (table := wait_until(asked_or_over, "a turn"))["result"]:
        move = table["legal_moves"][picks.pop(0) if picks else 0]
        call(page, "POST", f"{path}moves/", decision=table["decision"], move=move)


def test_a_member_races_a_ghost_then_shares_and_compares(phone):
    lea, sam = (
        phone("Léa", secure=True, permissions=["clipboard-read", "clipboard-write"]),
        phone("Sam", language="fr"),
    )
    sam.goto("/")
    expect(sam.get_by_role("button", name="Jouer : Donne du jour")).to_be_visible()
    assert_accessible(sam)
    club = call(lea, "POST", "clubs/", name="Les Martin", time_zone=far_from_midnight())
    call(sam, "POST", f"club-invites/{club['invite_code']}/accept/")
    call(lea, "POST", f"clubs/{club['id']}/pupils/", names=["Noé"])
    lea.goto("/")
    expect(lea.get_by_text("Nobody has played yet")).to_be_visible()
    play_by_api(sam, call(sam, "POST", f"clubs/{club['id']}/daily/")["id"], 0, 1)
    expect(lea.get_by_text("Sam has played")).to_be_visible()
    assert_accessible(lea)

    lea.get_by_role("button", name="Play: Noé").click()
    lea.get_by_role("button", name="Play mine first").click()
    expect(lea.get_by_role("button", name=re.compile("Ghost Sam Level"))).to_be_visible()
    for _ in range(2):
        make_move(lea)
    assert_accessible(lea)
    play_by_api(lea, lea.url.rpartition("/")[2])
    lea.get_by_role("button", name="Share").click()
    expect(lea.get_by_text("Copied")).to_be_visible()
    card = lea.evaluate("navigator.clipboard.readText()")
    assert "⛳" in card
    assert_accessible(lea)
    shared = "/daily/" + card.rpartition("/daily/")[2]
    stranger = phone()
    stranger.goto(shared)
    expect(stranger.get_by_role("heading", name="Léa played the daily deal")).to_be_visible()
    assert_accessible(stranger)

    lea.get_by_role("link", name="Compare").click()
    expect(lea.get_by_text("Your games part at turn 2")).to_be_visible()
    lea.get_by_role("switch", name="Tell me each day").check()
    expect(lea.get_by_role("link", name="Choose how to be told")).to_be_visible()
    assert_accessible(lea)
    lea.get_by_role("link", name="Watch from turn 2").click()
    expect(lea.locator("[data-board]")).to_be_visible()

    assert_accessible(sam)
    expect(sam.get_by_role("link", name="Résultats")).to_be_visible()
    sam.goto(shared)
    expect(sam.get_by_text("Vos parties se séparent au tour 2")).to_be_visible()
    assert_accessible(sam)
    sam.get_by_text("Mois", exact=True).click()
    expect(sam.get_by_role("listitem").filter(has_text="points")).not_to_have_count(0)
    assert_accessible(sam)
