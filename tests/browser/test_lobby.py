from playwright.sync_api import expect

from tests.browser import mantis_player as mantis
from tests.browser.phones import HOME_HOST, call, sit_down
from tests.browser.tour import befriend, play


def only_table(page):
    (table,) = call(page, "GET", "tables/")["results"]
    return table


def choose_seat(page):
    page.get_by_role("button", name="Choose who takes seat").first.tap()
    return page.get_by_role("dialog")


def test_a_table_is_made_of_a_friend_a_bot_and_somebody_on_this_phone(phone):
    lea, sam = phone("Léa"), phone("Sam")
    befriend(lea, sam)
    sam.goto("/")
    lea.goto("/new?game=mantis")
    lea.get_by_role("radio", name="4", exact=True).check()
    choose_seat(lea).get_by_role("button", name="Sam").tap()
    choose_seat(lea).get_by_role("button", name="Hard bot").tap()
    choose_seat(lea).get_by_label("Their name").fill("<b>Zoé</b>")
    lea.keyboard.press("Enter")
    lea.get_by_role("radio", name="1 day").check()
    lea.get_by_text("Variants").tap()
    lea.get_by_role("switch", name="Thieves pay").check()
    lea.get_by_text("Table settings").tap()
    lea.get_by_role("switch", name="Allow written messages").check()
    lea.get_by_role("radio", name="They resign").check()
    lea.get_by_role("button", name="Set the table").tap()
    expect(lea.get_by_text("Invited: Sam")).to_be_visible()
    expect(lea.get_by_text("<b>Zoé</b>")).to_be_visible()

    sam.get_by_role("button", name="Sit down").tap()
    expect(sam.locator(mantis.BOARD)).to_be_visible()
    table = only_table(lea)
    seats = [(seat["kind"], seat["bot_level"]) for seat in table["seats"]]
    assert seats == [("human", None), ("bot", "hard"), ("local", None), ("human", None)]
    assert (table["turn_seconds"], table["on_timeout"], table["allow_text"]) == (86400, "resign", True)
    assert table["options"]["steal_penalty"]


def test_bots_alone_get_no_clock_and_a_variant_that_no_longer_fits_is_dropped(phone):
    lea = phone("Léa")
    lea.goto("/new?game=mantis")
    lea.get_by_text("Variants").tap()
    lea.get_by_role("radio", name="4 cards").check()
    lea.get_by_role("radio", name="3", exact=True).check()
    lea.get_by_role("button", name="Fill the free seats with bots").tap()
    lea.get_by_role("button", name="Start the game").tap()
    expect(lea.locator(mantis.BOARD)).to_be_visible()
    table = only_table(lea)
    assert (table["turn_seconds"], table["options"]["colour_cap"], len(table["seats"])) == (None, None, 3)


def test_a_host_who_does_not_play_starts_early_for_those_who_typed_the_code(phone):
    host, sam, tom = phone("Librarian"), phone(), phone("Tom")
    host.goto("/new?game=mantis")
    host.get_by_role("radio", name="6", exact=True).check()
    host.get_by_text("Table settings").tap()
    host.get_by_role("switch", name="Host without playing").check()
    host.get_by_role("button", name="Set the table").tap()
    code = host.locator(".code b").inner_text()

    sam.goto("/join")
    sam.get_by_label("Table code").fill(f" {code.lower()} ")
    sam.keyboard.press("Enter")
    sam.get_by_label("Your name").fill("Sam")
    sam.keyboard.press("Enter")
    expect(sam.get_by_text("Waiting for 5 more players")).to_be_visible()
    call(tom, "POST", f"invites/{code}/accept/")
    host.get_by_role("button", name="Start now with 2 players").tap()
    expect(sam.locator(mantis.BOARD)).to_be_visible()
    assert only_table(host)["your_seats"] == []


def test_a_host_removes_a_stranger_replaces_the_link_and_cancels(phone):
    lea, sam, stranger = phone("Léa"), phone("Sam"), phone("Stranger")
    table = sit_down(lea, sam, stranger, seats=4)
    for page in (lea, sam, stranger):
        page.goto(f"/tables/{table['id']}")
    link = lea.get_by_role("textbox", name="Link")
    leaked = link.input_value()
    expect(stranger.get_by_text("Leave this table")).to_be_visible()

    lea.get_by_role("button", name="Remove Stranger").tap()
    lea.get_by_role("dialog").get_by_role("button", name="Remove").tap()
    expect(stranger.get_by_text("Leave this table")).to_be_hidden()
    lea.get_by_role("button", name="Replace the link").tap()
    lea.get_by_role("dialog").get_by_role("button", name="Replace the link").tap()
    expect(link).not_to_have_value(leaked)
    stranger.goto(leaked)
    expect(stranger.get_by_text("This invitation no longer works")).to_be_visible()

    lea.get_by_role("button", name="Cancel this table").tap()
    lea.get_by_role("dialog").get_by_role("button", name="Cancel this table").tap()
    expect(sam.get_by_text("This table was put away")).to_be_visible()
    expect(lea.get_by_text("Pull up a chair")).to_be_visible()


def test_a_guest_leaves_a_lobby(phone):
    lea, sam = phone("Léa"), phone("Sam")
    sam.goto(f"/tables/{sit_down(lea, sam, seats=3)['id']}")
    sam.get_by_role("button", name="Leave this table").tap()
    sam.get_by_role("dialog").get_by_role("button", name="Leave this table").tap()
    expect(sam.get_by_text("Pull up a chair")).to_be_visible()
    assert [seat["kind"] for seat in only_table(lea)["seats"]] == ["human", "open", "open"]


def test_the_link_is_copied_on_plain_http(phone):
    lea = phone("Léa")
    table = sit_down(lea, seats=2)
    lea.goto(f"/tables/{table['id']}")
    assert lea.evaluate("navigator.clipboard === undefined")
    lea.get_by_role("button", name="Copy the link").tap()
    expect(lea.get_by_text("Copied")).to_be_visible()
    field = choose_seat(lea).get_by_label("Their name")
    field.evaluate("(field) => field.removeAttribute('maxlength')")
    field.press("ControlOrMeta+V")
    assert field.input_value().endswith(f"/join/{table['invite_code']}")


def test_a_host_on_loopback_shares_an_address_that_phones_can_reach(phone, site):
    lea = phone("Léa", secure=True)
    table = sit_down(lea, seats=2)
    lea.goto(f"/tables/{table['id']}")
    reachable = f"http://{HOME_HOST}:{site.port}/join/{table['invite_code']}"
    expect(lea.get_by_role("textbox", name="Link")).to_have_value(reachable)


def test_home_follows_my_turns_live_and_counts_them_in_the_title(phone):
    lea, sam, tom = phone("Léa"), phone("Sam"), phone("Tom")
    slow = sit_down(lea, sam, turn_seconds=7 * 86400)
    urgent = sit_down(lea, tom, turn_seconds=3600)
    for table in (slow, urgent):
        play(table, lea, until=lambda table: table["waiting_for"] == [1])
    lea.goto("/")
    expect(lea.get_by_text("Waiting for Sam")).to_be_visible()
    expect(lea).to_have_title("Tablée")

    for table, rival in ((urgent, tom), (slow, sam)):
        play(table, rival, until=lambda table: table["waiting_for"] == [0])
    expect(lea).to_have_title("(2) Tablée")
    expect(lea.get_by_role("link", name="Mantis")).to_contain_text(["Tom", "Sam"])
