import json
import re

import requests
from playwright.sync_api import expect

from tests.browser.accounts.steps import PASSWORD, choose, fill, log_out, sees, shown_code, sign_up, tap
from tests.browser.mantis_player import make_move, play_to_the_end, wait_for_turn
from tests.browser.phones import HOME_HOST, assert_accessible, call, sit_down
from tests.browser.table.steps import visit

DAY = 86400
MARKUP = "<img src=x onerror=alert(1)>"


def lose_reply(route):
    """Sends the request from outside the browser, which would otherwise get the reply's cookies."""
    request = route.request
    cookies = {one["name"]: one["value"] for one in request.frame.page.context.cookies()}
    headers = {"X-CSRFToken": cookies["csrftoken"]}
    url = request.url.replace(HOME_HOST, "127.0.0.1")
    assert requests.post(url, json=request.post_data_json, cookies=cookies, headers=headers, timeout=30).ok
    route.abort()


def test_a_guest_in_mid_game_signs_up_adds_a_friend_goes_on_elsewhere_and_starts_a_rematch(phone):
    lea, sam, tablet = phone("Léa"), phone("Sam"), phone(size=(820, 1180))
    table = sit_down(lea, sam, turn_seconds=DAY)
    address = f"/tables/{table['id']}"
    visit(table, lea, sam)
    if table["waiting_for"] == [1]:
        make_move(sam)
    make_move(lea)

    sees(lea, "Keep your seat safe")
    tap(lea, "Create an account")
    lea.route("**/auth/signup", lose_reply, times=1)
    fill(lea, username="Léa.B", password=PASSWORD)
    expect(lea).to_have_url(re.compile(address))

    lea.goto("/friends")
    tap(lea, "Add: Sam")
    sam.goto("/friends")
    tap(sam, "Accept: Léa")
    expect(lea.get_by_role("button", name="Play: Sam")).to_be_visible()
    sees(sam, "@Léa.B")
    lea.close()

    tablet.goto(f"/login?next={address}")
    fill(tablet, username="LE\u0301A.b", password=PASSWORD)
    sees(tablet, "Hello again, Léa!")
    visit(table, sam)
    play_to_the_end(tablet, sam)
    tap(tablet, "Rematch")
    tap(sam, "Join the rematch")
    expect(sam).not_to_have_url(re.compile(address))
    rematch = call(tablet, "GET", f"tables/{sam.url.rpartition('/')[2]}/")
    assert (rematch["status"], rematch["series"]["games"]) == ("playing", 1)
    assert wait_for_turn([tablet, sam][rematch["waiting_for"][0]])


def test_a_link_code_puts_me_on_a_second_phone_until_i_remove_it(phone):
    lea, second = phone("Léa"), phone()
    lea.goto("/me/devices")
    tap(lea, "Play on another device")
    second.goto(f"/link#{shown_code(lea)}")
    tap(second, "Use this code")
    sees(second, "Hello again, Léa!")
    sees(lea, "Your other device is in.")
    lea.get_by_role("button", name=re.compile("^Remove .*Chrome")).click()
    tap(lea, "Remove")
    expect(second.locator("main").get_by_role("textbox").first).to_be_visible()


def test_a_recovery_code_brings_back_a_guest_and_later_gives_their_account_a_new_password(phone):
    lea, new_phone = phone("Léa"), phone()
    lea.goto("/me")
    tap(lea, "Get a recovery code")
    tap(lea, "Make my code")
    code = shown_code(lea).lower()
    log_out(lea)
    lea.goto("/link")
    fill(lea, code=code[:-1])
    sees(lea, "A code has 10 characters, or 20")
    fill(lea, code=code)
    sees(lea, "Hello again, Léa!")

    sign_up(lea, "forgetful")
    new_phone.goto("/login")
    tap(new_phone, "Forgot your password?")
    tap(new_phone, "Use my recovery code")
    fill(new_phone, code=code)
    sees(new_phone, "Choose a new password for the account “forgetful”.")
    fill(new_phone, password="quite another one")
    sees(new_phone, "Hello again, Léa!")


def test_a_personal_link_makes_a_newcomer_my_friend_whose_markup_stays_text(phone):
    lea, newcomer = phone("Léa"), phone()
    lea.goto("/friends")
    tap(lea, "Add a friend")
    newcomer.goto(lea.get_by_role("textbox", name="Link").input_value())
    lea.keyboard.press("Escape")
    newcomer.get_by_role("textbox").fill(MARKUP)
    tap(newcomer, "Be friends")
    sees(newcomer, "You and Léa are now friends!")

    tap(lea, f"Play: {MARKUP}")
    expect(lea).to_have_url(re.compile("/new"))
    sees(lea, MARKUP)
    lea.go_back()
    lea.get_by_text(MARKUP).click()
    choose(lea, "Block")
    tap(lea, "Block")
    sees(newcomer, "No friends here yet")
    lea.goto("/me/privacy")
    tap(lea, f"Unblock {MARKUP}")
    sees(lea, "Nobody.")


def test_i_change_my_profile_take_my_data_and_leave(phone):
    lea = phone("Léa", timezone_id="Europe/Paris")
    sign_up(lea, "leaving")
    lea.goto("/me")
    tap(lea, "Change my name or avatar")
    lea.get_by_role("radio", name="Whale").check()
    fill(lea, name="Léa 🐳")
    expect(lea.locator("dialog")).to_have_count(0)
    tap(lea, "Use Europe/Paris")
    expect(lea.get_by_label("Time zone")).to_have_value("Europe/Paris")
    with lea.expect_response("**/me/"):
        lea.get_by_role("radio", name="Français").check()
    choose(lea, "Vie privée")
    with lea.expect_download() as download:
        choose(lea, "Télécharger mes données")
    profile = json.loads(download.value.path().read_text())["profile"]
    chosen = {"name": "Léa 🐳", "avatar": "whale", "language": "fr", "time_zone": "Europe/Paris"}
    assert profile == profile | chosen
    choose(lea, "Supprimer mon compte")
    fill(lea, password="not this one")
    sees(lea, "Ce n’est pas ton mot de passe.")
    assert_accessible(lea)
    fill(lea, password=PASSWORD)
    sees(lea, "Tes données sont effacées.")
