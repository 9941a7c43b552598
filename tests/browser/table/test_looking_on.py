"""A tournament's table, for its players and for an onlooker; and Remind."""

from datetime import datetime, timedelta
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.mantis_player import make_move
from tests.browser.phones import assert_accessible, call, sit_down
from tests.browser.table.steps import (
    BOARD,
    DAY,
    SocketSpy,
    answer,
    banner,
    button,
    from_menu,
    heading,
    moves,
    post,
    seen,
    visit,
)


def test_a_member_looks_on_at_a_season_game_through_a_freeze_until_she_is_removed(phone):
    lea, sam, ada = phone("Léa"), phone("Sam"), phone("Ada", language="fr")
    club = call(lea, "POST", "clubs/", name="Les Martin")
    chosen = {"format": "season", "game": "mantis", "options": {"short": True}, "turn_seconds": DAY}
    season = "tournaments/" + call(lea, "POST", f"clubs/{club['id']}/tournaments/", **chosen)["id"]
    for page in sam, ada:
        call(page, "POST", f"club-invites/{club['invite_code']}/accept/")
    for page in lea, sam:
        call(page, "POST", f"{season}/join/")
    call(lea, "POST", f"{season}/start/")
    table = {"id": call(lea, "GET", f"{season}/tables/")["results"][0]["table_id"]}
    first, second = (lea, sam) if seen(lea, table)["legal_moves"] else (sam, lea)
    socket = SocketSpy(second)
    visit(table, ada, second)
    answer(first, table)
    expect(ada.locator(BOARD)).to_have_attribute("data-decision", "2")
    expect(ada.get_by_role("link", name="Retour au tournoi")).to_have_attribute("href", f"/{season}")
    expect(button(ada, "Rappeler à")).to_be_visible()
    assert table["id"] not in ada.evaluate("JSON.stringify(localStorage)")

    from_menu(second)
    expect(second.get_by_role("switch", name="Hints")).to_have_count(0)
    button(second, "Clock and breaks").click()
    expect(second.get_by_role("dialog")).to_contain_text("does not wait for holidays")
    expect(button(second, "Suggest a pause")).to_have_count(0)
    button(second, "Close").click()

    # The freeze comes first, but the phone hears of it only from the refusal of its move.
    socket.drops_updates = True
    call(lea, "POST", f"{season}/freeze/")
    make_move(second)
    expect(second.get_by_text("was not played: the game is frozen")).to_be_visible()
    expect(banner(second, "An organiser has frozen")).to_be_visible()
    expect(button(second, "Resume")).to_have_count(0)
    expect(heading(ada)).to_have_text("Partie figée")
    assert (len(moves(lea, table)), seen(second, table)["legal_moves"]) == (1, [])
    assert_accessible(second)
    assert_accessible(ada)

    socket.drops_updates = False
    call(lea, "POST", f"{season}/resume/")
    expect(heading(second)).to_have_text("Your turn")
    post(sam, table, "resign")
    expect(second.get_by_role("link", name="Review")).to_be_visible()
    expect(button(second, "Rematch")).to_have_count(0)
    ada.locator(f'a[href="/tables/{table["id"]}/replay"]').click()
    expect(ada.get_by_role("slider")).to_be_visible()
    call(lea, "DELETE", f"clubs/{club['id']}/members/{call(ada, 'GET', 'me/')['id']}/")
    expect(ada.get_by_role("heading", name="Tu ne peux plus regarder cette table")).to_be_visible()


def test_a_reminder_needs_no_https_and_its_link_leads_to_the_table(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = sit_down(lea, sam, turn_seconds=3 * DAY)
    if table["legal_moves"]:
        answer(lea, table)
    post(lea, table, "seen", seq=seen(lea, table)["seq"])
    log = seen(lea, table, "log/")
    for entry in log["results"]:
        entry["at"] = (datetime.fromisoformat(entry["at"]) - timedelta(days=1)).isoformat()
    lea.route("**/log/*", lambda route: route.fulfill(json=log))
    visit(table, lea)
    button(banner(lea, "Sam has not played for a while"), "Remind Sam").click()
    assert_accessible(lea)
    text = unquote(lea.get_by_role("link", name="Text message").get_attribute("href"))
    sentence, link = text.removeprefix("sms:?&body=").rsplit(" ", 1)
    assert sentence == "Sam, it’s your turn in Mantis!"
    assert link.endswith(f"/join/{table['rejoin_code']}")
    lea.add_init_script("navigator.share = async (data) => void (window.shared = data)")
    visit(table, lea)
    from_menu(lea, "Remind Sam")
    assert lea.wait_for_function("() => window.shared").json_value() == {"text": sentence, "url": link}
    sam.goto(link)
    expect(heading(sam)).to_have_text("Your turn")
