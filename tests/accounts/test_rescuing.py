"""Rescue links that give back a whole player."""

import io
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import RescueCode, User
from tests.accounts.browsers import Browser
from tests.accounts.keeping import keep, kept_names, redeem, rescue_code
from tests.games.clubs.founding import titles
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db


def is_dead(code):
    return Visitor().post("rescue-codes/redeem/", code=code, client="api").status_code == 404


def from_host(*name):
    call_command("rescue", *name, stdout=(output := io.StringIO()))
    return output.getvalue().rpartition("/rescue#")[2].strip()


@pytest.mark.both_databases
def test_a_keepers_link_works_once_and_a_look_does_not_use_it(guest, settings):
    lea = guest("Léa")
    settings.INVITED_ONLY = True
    zoe = keep(lea)
    replaced, code = rescue_code(lea, zoe), rescue_code(lea, zoe)
    assert is_dead(replaced)
    assert code.replace("-", "") not in str(list(RescueCode.objects.values()))
    looks = [ok(one.post("rescue-codes/preview/", code=code)) for one in (Visitor(), lea)]
    assert [(one["player"]["name"], one["mine"]) for one in looks] == [("Zoé", False), ("Zoé", True)]
    me = ok(redeem(code.lower()).get("me/"))
    assert (me["id"], me["is_guest"], kept_names(lea), is_dead(code)) == (zoe, True, [], True)
    assert titles(lea) == ["Zoé now has their own device"]


def test_a_link_ends_after_three_days_or_when_its_maker_logs_out_other_devices(guest, time_machine):
    lea = guest()
    zoe, tom = keep(lea), keep(lea, "Tom")
    disowned = rescue_code(lea, zoe)
    ok(lea.delete("me/devices/"), 204)
    old = rescue_code(lea, tom)
    assert is_dead(disowned)
    time_machine.move_to(RescueCode.objects.get().expires_at - timedelta(minutes=1))
    ok(Visitor().post("rescue-codes/preview/", code=old))
    time_machine.shift(timedelta(minutes=2))
    assert is_dead(old)


def test_guessing_is_limited_and_a_right_code_then_looks_wrong(guest, settings, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    settings.RATE_LIMITS = True
    lea = guest()
    code = rescue_code(lea, keep(lea))
    for _ in range(10):
        refused(Visitor().post("rescue-codes/preview/", code="WRONG"), 404, "not_found")
    refused(Visitor().post("rescue-codes/redeem/", code=code, client="api"), 429, "rate_limited")


@pytest.mark.both_databases
def test_a_browser_brings_its_guest_and_repeats_a_lost_reply_but_a_keeper_is_never_merged():
    lea, tablet = Browser.guest("Léa"), Browser.guest("Zoé’s tablet")
    zoe, doll = keep(lea), keep(tablet, "Doll")
    body = {"code": rescue_code(lea, zoe), "client": "browser", "merge_guest": True}
    refused(lea.post("rescue-codes/redeem/", **body), 400, "invalid")
    unanswered = tablet.copy()
    for browser in (tablet, unanswered):
        assert ok(browser.post("rescue-codes/redeem/", **body))["player"]["id"] == zoe
    assert [one["id"] for one in ok(unanswered.get("me/profiles/"))["results"]] == [doll]
    refused(Browser().post("rescue-codes/redeem/", **body), 404, "not_found")


def test_the_host_gives_back_a_player_with_their_profiles_and_the_old_device_is_told(guest):
    old = guest("Mamie Zoé")
    keep(old, "Tom")
    new = redeem(from_host("mamie", "ZOE"))
    assert (new.id, kept_names(new)) == (old.id, ["Tom"])
    assert titles(old) == ["A new device is logged in as you"]


def test_the_command_says_when_a_name_is_unknown_or_ambiguous(guest):
    one, other = guest("Léa"), guest("Sam")
    twin = keep(other, "lea")
    with pytest.raises(CommandError, match=f"(?s)2 players.*{one.id}.*a guest.*{twin}.*a profile of Sam"):
        from_host("Léa")
    with pytest.raises(CommandError, match=f"(?s)No player is called 'sa'.*{other.id}"):
        from_host("sa")
    assert (redeem(from_host(twin)).id, kept_names(other)) == (twin, [])


def test_no_link_opens_a_suspended_account():
    Browser.account("noe")
    code = from_host("@noe")
    User.objects.update(is_active=False)
    assert is_dead(code)
    with pytest.raises(CommandError, match="suspended"):
        from_host("noe")


def test_only_a_superuser_makes_a_link_in_the_admin_and_for_one_player(guest):
    chief, lea, sam = Browser.account("chief"), guest("<b>Léa"), guest("Sam")
    User.objects.update(is_staff=True)
    create_permissions(apps.get_app_config("accounts"), verbosity=0)
    User.objects.get().user_permissions.add(Permission.objects.get(codename="change_player"))

    def act(*players):
        form = {"action": "rescue", "_selected_action": [player.id for player in players]}
        form["csrfmiddlewaretoken"] = chief.client.cookies["csrftoken"].value
        page = chief.client.post("/admin/accounts/player/", form, follow=True).text
        assert "<b>Léa" not in page
        return re.findall(r"/rescue#([\w-]+)", page)

    assert act(lea) == []
    User.objects.update(is_superuser=True)
    assert act(lea, sam) == []
    assert redeem(*act(lea)).id == lea.id
