"""A family of nine plays the daily deal over the weekend when the clocks change, and gets Mamie back."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.mantis_player import make_move
from tests.browser.phones import Phones, assert_accessible, call, new_site, sit_down, wait_for_requests
from tests.browser.table.steps import wait_for_table
from tests.services.client import Player
from tests.services.process import wait_until
from tests.services.system_clock import SystemClock

ZONE = "Europe/Paris"  # On Sunday 28 March 2027, its clocks go from 02:00 to 03:00.


@pytest.fixture
def weekend(chromium, tmp_path, game_seed):
    server, clock = new_site(tmp_path), SystemClock(tmp_path / "clock")
    clock.move_to("2027-03-27T23:40+01:00")
    clock.govern(server)
    with server:
        phones = Phones(chromium, server, game_seed)
        yield server, clock, partial(phones, timezone_id=ZONE)
        phones.close()
    assert phones.faults == []


def finish(api, club, **body):
    """Plays today's deal to its end. `api` is like `Player.call`."""
    return play_out(api, api("POST", f"clubs/{club['id']}/daily/", **body)["id"])


def play_out(api, table_id):
    def asked_or_over():
        table = api("GET", f"tables/{table_id}/")
        return (table["legal_moves"] or table["result"]) and table

    while not (table := wait_until(asked_or_over, "a turn"))["result"]:
        api("POST", f"tables/{table_id}/moves/", decision=table["decision"], move=table["legal_moves"][0])
    return table


def table_on(page):
    wait_for_table(page)
    return page.url.rpartition("/")[2]


def type_name(page, name, button):
    page.get_by_label("Ton prénom").fill(name)
    page.get_by_role("button", name=button).click()


def test_a_family_plays_across_a_midnight_and_a_change_of_clocks_and_gets_its_grandmother_back(weekend):
    server, clock, phone = weekend
    lea, mamie = phone("Léa"), phone(language="fr")
    club = call(lea, "POST", "clubs/", name="Les Martin", time_zone=ZONE)
    link, accept = f"/club/{club['invite_code']}", f"club-invites/{club['invite_code']}/accept/"

    # Saturday night. Seven phones and two children join by the one link.
    mamie.goto(link)
    type_name(mamie, "Mamie", "Rejoindre le club")
    expect(mamie.get_by_role("button", name="Jouer la donne du jour")).to_be_visible()
    others = [Player.guest(server, name) for name in ("Sam", "Papi", "Inès", "Max", "Ada")]
    children = [others[0].post("me/profiles/", name=name)["id"] for name in ("Zoé", "Noé")]
    games = [(one.call, {}) for one in others] + [(others[0].call, {"profile_id": one}) for one in children]
    for api, body in games:
        api("POST", accept, **body)
    expect(mamie.get_by_text("9 membres").first).to_be_visible()
    magot = sit_down(lea, seats=2, game="magot")
    call(mamie, "POST", f"invites/{magot['invite_code']}/accept/")

    mamie.get_by_role("button", name="Jouer la donne du jour").click()
    make_move(mamie)
    saturday = table_on(mamie)
    with ThreadPoolExecutor(len(games)) as pool:
        played = list(pool.map(lambda game: finish(game[0], club, **game[1]), games))
    played.append(finish(partial(call, lea), club))
    assert len({(table["seed_hash"], *table["scores"]) for table in played}) == 1

    # Past midnight, her game can still be finished, and Sunday's is another.
    clock.move_to("2027-03-28T00:30+01:00")
    mamie.goto("/")
    mamie.get_by_role("link", name="Finir la donne d’hier").click()
    assert table_on(mamie) == saturday
    assert play_out(partial(call, mamie), saturday)["seed_hash"] == played[0]["seed_hash"]
    mamie.goto("/")
    mamie.get_by_role("button", name="Jouer la donne du jour").click()
    sunday = table_on(mamie)

    # The clocks change. Sunday has 23 hours, and one deal.
    clock.move_to("2027-03-28T12:00+02:00")
    assert finish(partial(call, mamie), club)["id"] == sunday != saturday
    mamie.goto("/")
    expect(mamie.get_by_text("Série de 2 jours")).to_be_attached()
    old_cookies = mamie.context.cookies()
    wait_for_requests(mamie)  # A request served after the jump would end her silence.
    mamie.close()
    for moment, day in [("2027-03-28T23:58+02:00", "2027-03-28"), ("2027-03-29T00:01+02:00", "2027-03-29")]:
        clock.move_to(moment)
        assert call(lea, "GET", "daily/")["results"][0]["day"] == day

    # Monday evening, with a browser that has forgotten her. Her name leads her back to her place.
    clock.move_to("2027-03-29T19:00+02:00")
    mamie = phone(language="fr")
    mamie.goto(link)
    type_name(mamie, "mamie", "Rejoindre le club")
    expect(mamie.get_by_text("est déjà dans ce club")).to_be_visible()
    assert_accessible(mamie)
    mamie.get_by_role("button", name="Oui, demander ma place").click()
    expect(mamie.get_by_text("Les organisateurs sont prévenus")).to_be_visible()
    lea.goto("/inbox")
    lea.get_by_role("link", name="back on a new device?").click()
    expect(lea.get_by_text("Has Mamie lost their phone?")).to_be_visible()
    assert_accessible(lea)
    lea.get_by_role("button", name="Make the link").click()
    rescue_link = lea.get_by_role("textbox").input_value()
    assert_accessible(lea)
    mamie.goto(rescue_link)
    mamie.get_by_role("button", name="Je suis Mamie").click()
    expect(mamie.get_by_text("Série de 2 jours")).to_be_attached()
    assert len(call(lea, "GET", f"clubs/{club['id']}/members/")["results"]) == 9

    # Her game of Magot is not the club's. She opens its old invitation, and Léa's tap gives her the seat.
    lea.goto(f"/tables/{magot['id']}")
    mamie.goto(f"/join/{magot['invite_code']}")
    mamie.get_by_role("link", name="J’avais déjà une place ici").click()
    expect(mamie.get_by_role("button", name="L…")).to_be_visible()
    assert_accessible(mamie)
    mamie.get_by_role("button", name="M…").click()
    mamie.get_by_role("button", name="Demander ma place").click()
    number = mamie.locator("[data-check-number]").inner_text()
    assert_accessible(mamie)
    expect(lea.get_by_text("Is Mamie back on a new device?")).to_be_visible()
    assert_accessible(lea)
    lea.get_by_role("button", name="Answer").click()
    expect(lea.locator("[data-check-number]")).to_have_text(number)
    assert_accessible(lea)
    lea.get_by_role("button", name="Yes, it’s Mamie").click()
    assert table_on(mamie) == magot["id"]
    expect(lea.get_by_text("Mamie’s seat moved to a new device. You agreed.").first).to_be_attached()

    # Had it not been her, her old browser would undo it in one tap.
    old = phone(language="fr")
    old.context.add_cookies(old_cookies)
    old.goto("/")
    expect(old.get_by_role("button", name="La reprendre")).to_have_count(2)
    assert_accessible(old)
    old.get_by_role("button", name="La reprendre").first.click()
    assert table_on(old) == magot["id"]
    expect(mamie.locator("[data-board]")).to_have_count(0)
