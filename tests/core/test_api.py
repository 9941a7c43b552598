import pytest

from accounts.models import Credential, Player
from config.rates import RATES
from core.rate_limits import network_of
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db


def send(body, content_type="application/json"):
    return Visitor().client.generic("POST", "/api/v1/guests/", body, content_type)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b'{"name": "\xff", "client": "api"}',
        b'{"name": "\\ud800", "client": "api"}',
        b'{"name": 5, "client": "api"}',
        b'{"name": "\\u200b ", "client": "api"}',
        b'{"name": "a", "client": ["api"]}',
        b'{"name": "a", "client": "api", "colour": 1}',
        b'{"name": "' + b"a" * 41 + b'", "client": "api"}',
        b'{"name": ' + b"9" * 5000 + b"}",
        b'{"name": ' + b"[" * 20 + b"]" * 20 + b"}",
        b'{"name": ' + b"[" * 30_000 + b"]" * 30_000 + b"}",
    ],
    ids=lambda body: repr(body[:30]),
)
def test_a_bad_body_is_refused_and_changes_nothing(body):
    refused(send(body), 400, "invalid")
    assert not Player.objects.exists()


def test_a_body_is_json_of_at_most_64_kb():
    refused(send(b"name=a", "application/x-www-form-urlencoded"), 415, "unsupported_media_type")
    refused(send(b" " * 65_537), 413, "too_large")


def test_an_error_names_its_field_in_the_reader_s_language():
    response = Visitor(**{"Accept-Language": "fr-CA"}).post("guests/", name=" ", client="api")
    assert refused(response, 400, "invalid")["fields"] == {"name": ["Un nom fait de 1 à 40 caractères."]}


def test_a_wrong_method_is_refused_in_json():
    refused(Visitor().put("guests/"), 405, "method_not_allowed")


def test_a_token_is_stored_hashed_and_tells_who_calls(guest):
    lea = guest("  Le\u0301a \n B. ")
    assert ok(lea.get("me/"))["name"] == "Léa B."
    assert lea.token not in str(Credential.objects.values().get())
    refused(Visitor("tbl_wrong").get("me/"), 401, "not_authenticated")
    refused(Visitor().get("me/"), 401, "not_authenticated")


def test_a_guest_s_browser_needs_the_csrf_token():
    browser = Visitor()
    assert "token" not in ok(browser.post("guests/", name="Léa", client="browser"), 201)
    assert ok(browser.get("me/"))["is_guest"]
    body = {"name": "Sam", "client": "browser"}
    refused(browser.client.post("/api/v1/guests/", body, "application/json"), 403, "forbidden")
    ok(browser.post("guests/", **body), 201)
    assert Player.objects.get().name == "Sam"


def test_one_use_too_many_is_refused_with_the_time_to_wait(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(RATES, "guest", "2/hour")
    answers = [Visitor().post("guests/", name="Léa", client="api") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert 3500 < int(answers[2]["Retry-After"]) <= 3600


def test_a_home_s_ipv6_addresses_count_as_one():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"
