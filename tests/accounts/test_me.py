import unicodedata

import pytest

from accounts.models import Player, User
from tests.accounts.browsers import PASSWORD, Browser, befriend, friends_of, token_of
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db

AS_TYPED = [
    "Léa",
    "N’Golo O'Neil",
    "Наташа",
    "李雷",
    "نور",
    "अनिल",
    "👩‍👩‍👧 Maman",
    "🦊" * 40,
    "<img src=x onerror=alert(1)>",
    "=HYPERLINK(A1)",
    "{{ 7*7 }} %s {0}",
]
TIDIED = {
    "  Jean   Paul ": "Jean Paul",
    unicodedata.normalize("NFD", "é" * 40): "é" * 40,
    "Léa\r\nBcc: x@example.org": "Léa Bcc: x@example.org",
    "\u202eLéa\x00": "Léa",
}


@pytest.mark.both_databases
@pytest.mark.parametrize(("typed", "shown"), [*zip(AS_TYPED, AS_TYPED, strict=True), *TIDIED.items()])
def test_a_name_is_shown_as_typed_on_one_line(guest, typed, shown):
    named, renamed = guest(typed), guest("Sam")
    ok(renamed.patch("me/", name=typed))
    befriend(named, renamed)
    assert friends_of(named) == friends_of(renamed) == {shown: "friend"}
    assert ok(named.get("me/export/"))["profile"]["name"] == shown


@pytest.mark.both_databases
def test_a_change_touches_only_the_fields_given(guest):
    lea = guest()
    before = ok(lea.get("me/"))
    ok(lea.patch("me/", avatar="owl", language="fr", time_zone="america/new york"))
    assert ok(lea.get("me/")) == before | {"avatar": "owl", "language": "fr", "time_zone": "America/New_York"}


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("name", name) for name in ["", " \n", "\u200b", "a" * 41, 7, None]),
        *(
            ("time_zone", zone)
            for zone in ["Mars/Olympus", "../../etc/passwd", "Europe", "localtime", "\x00"]
        ),
        ("avatar", "dragon"),
        ("language", "xx"),
        ("show_online", 1),
        ("is_guest", False),
    ],
)
def test_a_bad_field_is_named_and_nothing_changes(guest, field, value):
    lea = guest()
    before = ok(lea.get("me/"))
    assert list(refused(lea.patch("me/", **{"name": "Sam", field: value}), 400, "invalid")["fields"]) == [
        field
    ]
    assert ok(lea.get("me/")) == before


@pytest.mark.both_databases
def test_my_other_devices_and_my_friends_hear_of_a_new_name(pushed, guest):
    lea, sam = guest(), guest("Sam")
    befriend(lea, sam)
    pushed.clear()
    ok(lea.patch("me/", name="Léa B."))
    assert (pushed[lea.id], pushed[sam.id]) == ([{"type": "me"}], [{"type": "friends"}])


def test_an_export_is_a_download_with_my_data_and_none_of_my_secrets(guest):
    lea = Browser.account(email="lea@example.org")
    befriend(lea, guest("Sam"))
    bot, code = token_of(lea), ok(lea.post("me/recovery-code/", password=PASSWORD), 201)["code"]
    answer = lea.get("me/export/")
    data, stored = ok(answer), Player.objects.get(id=lea.id)
    assert answer["Content-Disposition"].startswith("attachment")
    assert data["account"]["emails"] == [{"email": "lea@example.org", "verified": False}]
    assert [friend["player"]["name"] for friend in data["friends"]] == ["Sam"]
    assert [device["kind"] for device in data["devices"]] == ["browser", "token"]
    for secret in (bot.token, code, stored.recovery_hash, stored.friend_code, stored.user.password):
        assert secret not in answer.text


def test_deleting_an_account_takes_its_password_even_by_token():
    lea = Browser.account()
    bot = token_of(lea)
    assert "password" in refused(bot.delete("me/"), 400, "invalid")["fields"]
    refused(bot.delete("me/", password="not this one"), 403, "forbidden")
    assert lea.known
    ok(bot.delete("me/", password=PASSWORD), 204)
    assert (lea.known, User.objects.count()) == (False, 0)
    ok(lea.allauth("GET", "auth/session"), 401)


def test_a_guest_leaves_with_no_password_and_their_friends_hear(pushed, guest):
    lea, sam = guest(), guest("Sam")
    befriend(lea, sam)
    pushed.clear()
    ok(lea.delete("me/"), 204)
    assert (friends_of(sam), pushed[sam.id]) == ({}, [{"type": "friends"}])


def test_the_site_says_what_it_offers(settings):
    settings.MAIL_ENABLED = True
    site = ok(Visitor().get("site/"))
    assert (site["mail"], site["https"], site["invited_only"]) == (True, False, False)
