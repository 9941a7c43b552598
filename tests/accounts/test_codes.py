from datetime import timedelta

import pytest
import time_machine
from django.db.models import Q
from django.utils import timezone

from accounts.models import LinkCode, Player
from tests.accounts.browsers import (
    PASSWORD,
    Browser,
    befriend,
    device_id,
    friends_of,
    link_code,
    recovery_code,
    token_of,
)
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db


def redeem(code, route="link-codes", **more):
    return Visitor().post(f"{route}/redeem/", code=code, client="api", **more)


def test_a_link_code_works_once_however_it_is_typed(guest):
    lea = guest()
    code = link_code(lea)
    welcome = ok(redeem(f" {code.lower().replace('-', ' ')} "))
    assert ok(Visitor(welcome["token"]).get("me/"))["id"] == lea.id
    refused(redeem(code), 404, "not_found")


def test_a_link_code_lasts_ten_minutes(guest):
    lea = guest()
    first, second = link_code(lea), link_code(lea)
    with time_machine.travel(timezone.now() + timedelta(minutes=9)):
        ok(redeem(first))
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        refused(redeem(second), 404, "not_found")


def test_a_link_code_ends_with_the_device_that_asked_for_it():
    lea = Browser.guest()
    thief = token_of(lea)
    code = link_code(thief)
    ok(lea.delete(f"me/devices/{device_id(thief)}/"), 204)
    refused(redeem(code), 404, "not_found")


def test_codes_are_stored_hashed(guest):
    lea = guest()
    link, recovery = link_code(lea).replace("-", ""), recovery_code(lea).replace("-", "")
    assert LinkCode.objects.filter(~Q(code_hash__icontains=link)).count() == 1
    assert recovery not in Player.objects.get().recovery_hash.upper()


def test_a_browser_gets_a_cookie_and_brings_its_guest_along(guest):
    lea, sam, installed = guest("Léa"), guest("Sam"), Browser.guest("Léa again")
    befriend(installed, sam)
    answer = installed.post("link-codes/redeem/", code=link_code(lea), client="browser", merge_guest=True)
    assert "token" not in ok(answer)
    assert installed.me["id"] == lea.id
    assert friends_of(lea) == {"Sam": "friend"}


def test_a_code_used_from_an_account_leaves_that_account_whole(guest):
    lea, sam = guest("Léa"), Browser.account("sam")
    ok(sam.post("link-codes/redeem/", code=link_code(lea), client="browser"))
    assert sam.me["id"] == lea.id
    ok(sam.allauth("GET", "account/email"), 401)
    elsewhere = Browser()
    ok(elsewhere.log_in("sam"))
    assert elsewhere.me["id"] == sam.id


def test_a_guest_comes_back_by_recovery_code_until_it_is_replaced_or_deleted(guest):
    lea = guest()
    old = recovery_code(lea)
    assert ok(lea.get("me/"))["has_recovery_code"]
    with time_machine.travel(timezone.now() + timedelta(days=700)):
        for _ in range(2):
            assert ok(redeem(old.lower(), "recovery-codes"))["player"]["id"] == lea.id
    new = recovery_code(lea)
    refused(redeem(old, "recovery-codes"), 404, "not_found")
    ok(lea.delete("me/recovery-code/"), 204)
    refused(redeem(new, "recovery-codes"), 404, "not_found")


def test_an_account_needs_its_password_to_take_a_recovery_code():
    lea = Browser.account()
    refused(lea.post("me/recovery-code/"), 400, "invalid")
    refused(lea.post("me/recovery-code/", password="not this one"), 403, "forbidden")
    assert not lea.me["has_recovery_code"]


def test_a_recovery_code_gives_an_account_a_new_password_with_no_mail():
    lea, new_phone = Browser.account(), Browser()
    code = recovery_code(lea, password=PASSWORD)
    for weak in [{}, {"password": "short"}, {"password": "password"}]:
        assert "password" in refused(redeem(code, "recovery-codes", **weak), 400, "invalid")["fields"]
    assert lea.known
    ok(new_phone.post("recovery-codes/redeem/", code=code, client="browser", password="a new one at last"))
    assert new_phone.me["id"] == lea.id
    assert not lea.known
    ok(Browser().log_in("lea"), 400)
    ok(Browser().log_in("lea", "a new one at last"))


def test_a_guest_who_keeps_coming_back_is_never_forgotten():
    lea = Browser.guest()
    for days in (390, 780):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            assert lea.known
