import re
from datetime import timedelta

import pytest
import time_machine
from django.contrib import admin
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.models import Table
from tests.accounts.browsers import PASSWORD, Browser, device_id, second_browser
from tests.games.seating import sit_down
from tests.people import ok

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

PLAYERS, TABLES = "/admin/accounts/player/", "/admin/games/table/"


def page(browser, address, **query):
    answer = browser.client.get(address, query)
    assert answer.status_code == 200, address
    return answer.text


def submit(browser, address, **form):
    form["csrfmiddlewaretoken"] = browser.client.cookies["csrftoken"].value
    return browser.client.post(address, form, follow=True).text


def act(browser, address, action, *ids, **more):
    return submit(browser, address, action=action, _selected_action=ids, **more)


def opens(browser):
    return browser.client.get(PLAYERS).status_code == 200


def test_the_admin_wants_a_staff_password_given_today(chief):
    linked, revoked = second_browser(chief), Browser()
    ok(linked.allauth("GET", "auth/session"))
    ok(revoked.log_in("chief"))
    ok(chief.delete(f"me/devices/{device_id(revoked)}/"), 204)
    assert [opens(one) for one in (chief, linked, revoked, Browser.account("sam"))] == [
        True,
        False,
        False,
        False,
    ]
    with time_machine.travel(timezone.now() + timedelta(hours=13)):
        assert not opens(chief)
        submit(chief, "/admin/login/?next=/admin/", username="CHIEF", password=PASSWORD)
        assert opens(chief)


def test_no_page_shows_a_secret_or_lets_markup_through(chief, guest):
    lea = Browser.account("lea")
    ok(lea.post("me/recovery-code/", password=PASSWORD), 201)
    party = sit_down(lea, guest("<script>Sam</script>"), game="magot")
    party.move()
    ok(party.post(0, "watch-link"))
    Table.objects.update(set_aside="IllegalMove('the hand holds a needle')")
    pages = ""
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        pages += page(chief, listing)
        for key in model.objects.values_list("pk", flat=True):
            pages += page(chief, f"{listing}{key}/change/") + page(chief, f"{listing}{key}/history/")
    table, player = party.row, Player.objects.get(id=lea.id)
    assert "&lt;script&gt;Sam" in pages
    assert "IllegalMove" in pages
    secrets = [table.seed, table.invite_code, table.watch_code, "needle", "leaf", "stone", "<script>Sam"]
    secrets += [player.friend_code, player.recovery_hash, player.user.password[-12:]]
    assert [secret for secret in secrets if secret in pages] == []
    assert not re.search(r"<style|\sstyle=|<script>|\son\w+=\"", pages), "The CSP would refuse it"


def test_no_list_can_be_filtered_by_a_secret(chief):
    probes = [(TABLES, "seed__startswith"), (TABLES, "state__contains"), (TABLES, "set_aside__contains")]
    probes += [(TABLES, "seats__orders__icontains"), (PLAYERS, "friend_code__startswith")]
    assert {chief.client.get(address, {lookup: "a"}).status_code for address, lookup in probes} == {400}


@pytest.mark.parametrize("address", [PLAYERS, TABLES])
def test_every_filter_and_a_search_work(chief, guest, address):
    sit_down(guest("Léa"), guest("Sam"))
    sit_down(guest("Zoé"), seats=2, game="magot")
    filters = re.findall(r'<li[^>]*>\s*<a href="\?([^"]+)"', page(chief, address))
    assert len(filters) > 4
    for query in filters:
        page(chief, f"{address}?{query}")
    found = page(chief, address, q="sam")
    assert ("Sam" in found, "Zoé" in found) == (True, False)


def test_a_suspended_account_is_out_until_it_is_restored(chief):
    pest = Browser.account("pest")
    code = ok(pest.post("me/recovery-code/", password=PASSWORD), 201)["code"]
    act(chief, PLAYERS, "suspend", pest.id, chief.id)
    assert (pest.known, chief.known) == (False, True)
    ok(pest.log_in("pest"), 400)
    ok(pest.post("recovery-codes/redeem/", code=code, client="api", password=PASSWORD), 404)
    act(chief, PLAYERS, "restore", pest.id)
    ok(pest.log_in("pest"))


def test_the_admin_renames_a_player_and_erases_one_as_they_would_themselves(chief, guest):
    rude, sam = guest("Rude"), guest("Sam")
    party = sit_down(sam, rude)
    submit(chief, f"{PLAYERS}{rude.id}/change/", name=" Nice  one ")
    assert party.seen_by()["seats"][1]["name"] == "Nice one"
    act(chief, PLAYERS, "delete_selected", rude.id, post="yes")
    assert (party.seen_by()["status"], party.seen_by()["seats"][1]["name"]) == ("finished", "Former player")
    assert "Nice one" not in page(chief, "/admin/")


def test_the_admin_checks_mends_and_cancels_tables_but_cannot_edit_one(chief, guest):
    running, lobby = sit_down(guest(), guest()), sit_down(guest(), seats=2)
    Table.objects.filter(id=running.id).update(set_aside="KeyError('x')")
    assert "agree with their logs: 2" in act(chief, TABLES, "check_logs", running.id, lobby.id)
    act(chief, TABLES, "try_again", running.id)
    act(chief, TABLES, "cancel_lobbies", running.id, lobby.id)
    assert "forbidden" in submit(chief, f"{TABLES}{running.id}/change/", status="finished")
    assert (running.row.set_aside, running.row.status, lobby.row.status) == ("", "playing", "cancelled")


def test_a_suspended_guest_is_not_let_in_again_by_their_own_links(chief, guest, settings):
    pest, lea = guest("Pest"), guest("Léa")
    hosted, joined = (ok(host.post("tables/", game="mantis", seats=3), 201) for host in (pest, lea))
    ok(pest.post(f"invites/{joined['invite_code']}/accept/"))
    codes = [ok(pest.get("me/friend-link/"))["code"], hosted["invite_code"], joined["invite_code"]]
    settings.INVITED_ONLY = True
    act(chief, PLAYERS, "suspend", pest.id)
    for code in codes:
        ok(Browser().post("guests/", name="Pest", client="browser", invite_code=code), 403)
    new_code = ok(lea.get(f"tables/{joined['id']}/"))["invite_code"]
    ok(Browser().post("guests/", name="Sam", client="browser", invite_code=new_code), 201)
