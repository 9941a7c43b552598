import re

from playwright.sync_api import expect

from tests.browser import mantis_player as mantis
from tests.browser.phones import call, new_site
from tests.browser.table.steps import wait_for_table
from tests.services.process import wait_until

WON = re.compile(r"wins?\b|won\b|gagn", re.IGNORECASE)


def moves_made(page):
    table_id = page.url.rsplit("/", 1)[1]
    return [
        entry for entry in call(page, "GET", f"tables/{table_id}/log/")["results"] if entry["by"] == "player"
    ]


def test_two_phones_go_from_the_landing_page_to_the_end_screen_through_a_crash(phone, tmp_path):
    with new_site(tmp_path) as server:
        lea, sam = phone(server=server), phone(server=server, size=(360, 640), language="fr")
        lea.goto("/")
        assert not lea.evaluate("isSecureContext")
        lea.get_by_label("Your name").fill("Léa")
        lea.get_by_role("button", name="Play with friends").tap()
        lea.get_by_role("radio", name="Mantis").check()
        lea.get_by_role("button", name="Set the table").tap()

        sam.goto(lea.get_by_role("textbox", name="Link").input_value())
        expect(sam.get_by_role("heading", name="Léa t’invite à jouer")).to_be_visible()
        sam.get_by_label("Ton prénom").fill("Sam")
        sam.get_by_role("button", name="Je m’assois").tap()

        for page in lea, sam:
            wait_for_table(page)
        first, second = (lea, sam) if call(lea, "GET", "tables/")["results"][0]["legal_moves"] else (sam, lea)
        mantis.make_move(first)
        mantis.wait_for_turn(second)
        server.restart()
        mantis.play_to_the_end(lea, sam)

        (table,) = call(lea, "GET", "tables/")["results"]
        assert table["status"] == "finished"
        expect(lea.get_by_role("button", name="Rematch")).to_be_visible()
        expect(sam.get_by_role("button", name="Revanche")).to_be_visible()
        expect(sam.get_by_role("heading", name=WON).first).to_be_visible()


def test_three_taps_lead_from_the_landing_page_to_a_first_move(phone):
    page = phone(size=(360, 640))
    page.goto("/")
    page.get_by_label("Your name").fill("Léa")
    page.get_by_role("button", name="Play Mantis against a bot").tap()
    wait_for_table(page)
    mantis.wait_for_turn(page)
    mantis.move_button(page).tap()
    mantis.move_button(page).tap()
    assert len(wait_until(lambda: moves_made(page), "the move", 30)) == 1


def test_a_whole_game_is_played_by_keyboard_alone(phone):
    page = phone(size=(1024, 768), has_touch=False)
    page.goto("/")
    mantis.tab_to(page, page.get_by_label("Your name"))
    page.keyboard.type("Léa")
    mantis.tab_to(page, page.get_by_role("button", name="Play Mantis against a bot"))
    page.keyboard.press("Enter")
    mantis.play_to_the_end(page, keyboard=True)
    assert call(page, "GET", "tables/")["results"][0]["status"] == "finished"

    ended = page.url
    mantis.tab_to(page, page.get_by_role("button", name="Rematch"))
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(ended)
    assert mantis.wait_for_turn(page)
