"""Several people on one phone. A script records every secret that ever appears in the page."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser import magot_player, mantis_player
from tests.browser.phones import assert_accessible, sit_down
from tests.browser.table.steps import (
    answer,
    button,
    eventually,
    from_menu,
    heading,
    moves,
    post,
    seen,
    set_hidden,
    visit,
)

WATCH_SECRETS = """
window.secrets = [];
new MutationObserver(() => {
    const found = document.body?.innerHTML.match(/\\w+, \\w+ in hand|Secret mission: \\w+/g);
    if (found) secrets.push(found.join('|'));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def secrets_since_last_time(page):
    return set(page.evaluate("secrets.splice(0)"))


def hands_in(secrets):
    return [
        Counter({card.lower(): int(count) for card, count in re.findall(r"(\w+), (\d) in", one)})
        for one in secrets
    ]


def share(host, *remote, unlike, **settings):
    """Léa and Zoé on the host's phone, with secrets that can't be mistaken for each other."""
    host.add_init_script(WATCH_SECRETS)
    while True:
        table = post(host, sit_down(host, *remote, seats=2 + len(remote), **settings), "locals", name="Zoé")
        views = {seat: seen(host, table, f"?seat={seat}")["view"] for seat in table["your_seats"]}
        if unlike(*views.values()):
            return table, views


def hands_differ(one, other):
    return (Counter(one["hand"]) - Counter(other["hand"])).total() >= 2


def test_a_hand_is_only_ever_in_the_page_for_whoever_said_that_they_hold_the_phone(phone):
    lea = phone("Léa", size=(360, 640))
    table, views = share(lea, game="magot", unlike=hands_differ)
    visit(table, lea)
    for seat, name in enumerate(("Léa", "Zoé")):
        expect(lea.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        assert_accessible(lea)
        lea.reload()
        expect(lea.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        assert secrets_since_last_time(lea) == set()
        button(lea, f"I’m {name}").click()
        magot_player.make_move(lea)
        expect(lea.get_by_role("heading", name=re.compile(f"Pass to (?!{name})"))).to_be_visible()
        shown, hand = hands_in(secrets_since_last_time(lea)), Counter(views[seat]["hand"])
        assert hand in shown
        assert [one for one in shown if not one <= hand] == []
    expect(lea.get_by_role("log", name="What happens")).to_contain_text(re.compile(r"Léa: \w+\. Zoé: \w+\."))
    expect(lea.locator(magot_player.SKIP)).to_have_count(0)
    assert secrets_since_last_time(lea) == set()

    lea.goto(f"/tables/{table['id']}/replay")
    button(lea, "Next move").click()
    expect(lea.get_by_role("slider")).to_have_value("1")
    assert secrets_since_last_time(lea) == set()


def test_a_phone_that_is_put_down_covers_its_hand_and_each_may_look_while_a_friend_thinks(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table, views = share(lea, sam, game="magot", unlike=hands_differ)
    visit(table, lea)
    hand = lea.locator('[data-piece="card"]')
    button(lea, "I’m Léa").click()
    expect(hand).to_have_count(3)
    set_hidden(lea, True)
    set_hidden(lea, False)
    expect(hand).to_have_count(0)
    for name in ("Léa", "Zoé"):
        button(lea, f"I’m {name}").click()
        magot_player.make_move(lea)
    expect(heading(lea)).to_have_text("Sam’s turn")
    expect(hand).to_have_count(0)

    secrets_since_last_time(lea)
    from_menu(lea, "Show Zoé’s cards")
    expect(hand).to_have_count(3)
    assert [
        one for one in hands_in(secrets_since_last_time(lea)) if not one <= Counter(views[2]["hand"])
    ] == []
    button(lea, "Hide my cards").click()
    expect(hand).to_have_count(0)
    secrets_since_last_time(lea)
    answer(sam, table)
    expect(lea.get_by_role("log", name="What happens")).to_contain_text("Sam")
    assert secrets_since_last_time(lea) == set()


def test_a_secret_mission_is_covered_between_turns(phone):
    lea = phone("Léa")
    table, views = share(
        lea, options={"secret_card": True}, unlike=lambda a, b: a["secrets"][0] != b["secrets"][1]
    )
    visit(table, lea)
    for turn in range(3):
        seat = (table["you"] + turn) % 2
        take = button(lea, f"I’m {table['seats'][seat]['name']}")
        take.click()
        mantis_player.make_move(lea)
        expect(button(lea, f"I’m {table['seats'][1 - seat]['name']}")).to_be_visible()
        assert secrets_since_last_time(lea) == {f"Secret mission: {views[seat]['secrets'][seat]}"}


def test_with_no_secrets_the_board_just_turns_to_each_player(phone):
    lea = phone("Léa")
    table = post(lea, sit_down(lea, seats=3, bots=1), "locals", name="Zoé")
    visit(table, lea)
    for _ in range(4):
        mantis_player.make_move(lea)
        expect(lea.get_by_text("Pass to")).to_have_count(0)
    eventually(lea, lambda: len([entry for entry in moves(lea, table) if entry["by"] == "player"]) == 4)
    assert sorted(entry["seat"] for entry in moves(lea, table) if entry["by"] == "player") == [0, 0, 2, 2]
