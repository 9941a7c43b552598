"""What every way in does with the guest in the browser, and when its reply is lost."""

import re
from copy import deepcopy

import pytest
from allauth.account.models import EmailAddress

from accounts.login import receipts
from accounts.models import Credential, Player
from tests.accounts.browsers import (
    PASSWORD,
    Browser,
    befriend,
    fault,
    friends_of,
    link_code,
    recovery_code,
    second_browser,
)
from tests.people import Visitor, ok, refused

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

NEW_PASSWORD = "quite another one"


def by_password(browser, **answer):
    Browser.account("mum")
    return lambda: browser.log_in("mum", **answer)


def by_signing_up(browser, **answer):
    return lambda: browser.sign_up("mum", **{"merge_guest": False} | answer)


def by_link_code(browser, **answer):
    code = link_code(Browser.account("mum"))
    return lambda: browser.post("link-codes/redeem/", code=code, client="browser", **answer)


def by_recovery_code(browser, **answer):
    body = {"code": recovery_code(Browser.account("mum"), password=PASSWORD), "password": NEW_PASSWORD}
    return lambda: browser.post("recovery-codes/redeem/", client="browser", **body, **answer)


WAYS = pytest.mark.parametrize("way", [by_password, by_signing_up, by_link_code, by_recovery_code])


@pytest.fixture
def tablet(guest):
    child = Browser.guest("Léo")
    befriend(child, guest("Sam"))
    return child


def kept(browser):
    return [person["name"] for person in ok(browser.get("kept-guests/"))["results"]]


def lose_reply(browser, request):
    cookies = deepcopy(browser.client.cookies)
    assert request().status_code in (200, 401)
    browser.client.cookies = cookies


@WAYS
def test_a_guest_who_was_not_claimed_is_kept_and_can_take_the_device_back(tablet, way):
    before = tablet.copy()
    ok(way(tablet)())
    assert (tablet.me["username"], friends_of(tablet), kept(tablet)) == ("mum", {}, ["Léo"])
    assert not before.known
    refused(Browser().post("kept-guests/resume/", player_id=tablet.id), 404, "not_found")
    lose_reply(tablet, lambda: tablet.post("kept-guests/resume/", player_id=tablet.id))
    for _ in range(2):
        ok(tablet.post("kept-guests/resume/", player_id=tablet.id))
    assert (tablet.me["id"], friends_of(tablet), kept(tablet)) == (tablet.id, {"Sam": "friend"}, [])
    ok(tablet.allauth("GET", "account/email"), 401)


@pytest.mark.django_db(transaction=True)
def test_kept_guests_outlast_a_logout_an_erasure_and_one_another(tablet):
    ok(by_password(tablet)())
    lose_reply(tablet, lambda: tablet.allauth("DELETE", "auth/session"))
    assert (tablet.known, kept(tablet)) == (False, ["Léo"])
    ok(tablet.post("guests/", name="Zoé", client="browser"), 201)
    ok(tablet.log_in("mum"))
    ok(tablet.delete("me/", password=PASSWORD), 204)
    assert kept(tablet) == ["Zoé", "Léo"]
    ok(tablet.post("kept-guests/resume/", player_id=tablet.id))
    ok(tablet.delete("me/"), 204)
    assert kept(tablet) == ["Zoé"]


def test_a_kept_guest_who_came_back_by_a_code_and_logs_out_is_no_longer_kept(tablet):
    code = recovery_code(tablet)
    ok(by_password(tablet)())
    ok(tablet.post("recovery-codes/redeem/", code=code, client="browser"))
    tablet.log_out()
    assert kept(tablet) == []


def test_a_kept_guest_who_signs_up_elsewhere_is_no_longer_one_tap_away(tablet):
    phone = second_browser(tablet)
    ok(by_password(tablet)())
    ok(phone.sign_up("leo"))
    refused(tablet.post("kept-guests/resume/", player_id=tablet.id), 404, "not_found")


def test_a_username_that_is_my_address_does_not_shut_me_out():
    squatter = Browser.account("mum@example.org", password=NEW_PASSWORD)
    mum = Browser.account("mum", email="mum@example.org")
    EmailAddress.objects.update(verified=True)
    for owner, password in (mum, PASSWORD), (squatter, NEW_PASSWORD):
        ok((browser := Browser()).log_in("mum@example.org", password))
        assert browser.me["id"] == owner.id


def test_the_admins_login_keeps_the_guest_too(tablet):
    chief = Player.objects.get(id=Browser.account("chief").id).user
    chief.is_staff = True
    chief.save()
    token = tablet.client.cookies["csrftoken"].value
    form = {"username": "chief", "password": PASSWORD, "csrfmiddlewaretoken": token}
    assert tablet.client.post("/admin/login/", form).status_code == 302
    assert (tablet.me["username"], kept(tablet)) == ("chief", ["Léo"])


@WAYS
@pytest.mark.parametrize("is_me", [True, False])
def test_a_way_in_can_be_repeated_until_its_reply_arrives(tablet, way, is_me):
    request = way(tablet, merge_guest=is_me)
    lose_reply(tablet, request)
    devices = Credential.objects.count()
    lose_reply(tablet, request)
    ok(request())
    ok(request())  # The cookies arrived, and the body did not.
    assert tablet.me["username"] == "mum"
    assert (friends_of(tablet), kept(tablet)) == (({"Sam": "friend"}, []) if is_me else ({}, ["Léo"]))
    assert Credential.objects.count() == devices


def test_a_guest_whose_sign_up_got_no_reply_is_still_logged_in(tablet):
    lose_reply(tablet, lambda: tablet.sign_up("leo"))
    assert (tablet.me["id"], tablet.me["username"]) == (tablet.id, "leo")


def test_a_visitor_can_repeat_a_sign_up_but_nobody_else_can():
    lea = Browser()
    lose_reply(lea, lambda: lea.sign_up("lea"))
    copied = lea.copy()
    assert fault(copied.sign_up("lea", NEW_PASSWORD)) == ("username", "username_taken")
    assert fault(Browser().sign_up("lea")) == ("username", "username_taken")
    ok(lea.sign_up("LEA"))
    assert lea.me["username"] == "lea"
    assert fault(copied.sign_up("lea")) == ("username", "username_taken")


def test_a_repeat_waits_for_the_first_request_to_end():
    lea = Browser()
    first = lea.sign_up("lea", "short").wsgi_request
    with receipts.attempt(first, {"username": "lea", "password": PASSWORD}):
        assert fault(lea.sign_up("lea"), 503) == (None, "unavailable")
    ok(lea.sign_up("lea"))


def test_the_old_cookie_of_a_merged_guest_never_opens_the_account(tablet):
    lose_reply(tablet, by_password(tablet, merge_guest=True))
    assert not tablet.known


def test_a_change_of_password_can_be_repeated():
    lea = Browser.account()

    def change():
        passwords = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
        return lea.allauth("POST", "account/password/change", **passwords)

    lose_reply(lea, change)
    ok(change())
    assert lea.me["id"] == lea.id


def test_mailed_links_can_be_repeated_need_a_confirmed_address_and_leave_the_guest_alone(tablet, letters):
    Browser.account("mum", email="mum@example.org")
    ok(tablet.allauth("POST", "auth/password/request", email="mum@example.org"))
    assert len(letters) == 1
    for kind, route, more in [
        ("verify", "auth/email/verify", {"password": PASSWORD}),
        ("reset", "auth/password/reset", {"password": NEW_PASSWORD}),
    ]:
        key = re.search(rf"/{kind}#(\S+)", letters[-1][2])[1]
        for _ in range(2):
            ok(tablet.allauth("POST", route, key=key, **more), 401)
        ok(Browser().allauth("POST", route, key=key, **more), 400)
        ok(tablet.allauth("POST", "auth/password/request", email="mum@example.org"))
    assert tablet.me["id"] == tablet.id


@pytest.mark.parametrize("stranger", [Browser, Browser.guest, Browser.account])
def test_the_owner_of_a_mistyped_address_can_neither_confirm_it_nor_read_the_username(letters, stranger):
    mum, stranger, route = Browser.account("mum", email="typo@example.org"), stranger(), "auth/email/verify"
    key = re.search(r"/verify#(\S+)", letters[0][2])[1]
    for browser in (mum, stranger):
        browser.client.defaults["HTTP_X_EMAIL_VERIFICATION_KEY"] = key
    assert ok(stranger.allauth("GET", route))["data"] == {"email": "typo@example.org"}
    assert fault(stranger.allauth("POST", route, key=key)) == ("password", "invalid")
    assert fault(stranger.allauth("POST", route, key=key, password="a guess"), 403) == (
        "password",
        "forbidden",
    )
    ok(stranger.allauth("POST", "auth/password/request", email="typo@example.org"))
    assert len(letters) == 1
    assert ok(mum.allauth("GET", route))["data"]["user"]["username"] == "mum"
    ok(mum.allauth("POST", route, key=key))


@pytest.mark.parametrize("both_have_a_code", [True, False])
def test_a_guests_devices_and_recovery_code_follow_them_to_another_guest(tablet, guest, both_have_a_code):
    other, phone = guest("Léo again"), second_browser(tablet)
    codes = [recovery_code(one) for one in ([tablet, other] if both_have_a_code else [tablet])]
    ok(tablet.post("link-codes/redeem/", code=link_code(other), client="browser", merge_guest=True))
    assert phone.me["id"] == tablet.me["id"] == other.id
    for code in codes:
        assert (
            ok(Visitor().post("recovery-codes/redeem/", code=code, client="api"))["player"]["id"] == other.id
        )
    recovery_code(other)
    for code in codes:
        refused(Visitor().post("recovery-codes/redeem/", code=code, client="api"), 404, "not_found")
