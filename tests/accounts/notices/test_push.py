import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from django.utils import timezone

from accounts import credentials
from accounts.models import Credential, Player
from accounts.notices import destinations
from accounts.notices.models import Destination
from tests.accounts.notices.fixtures import inbox, set_profile, settings_of
from tests.accounts.notices.receivers import Phone
from tests.people import Visitor, ok, refused


def decoded(text):
    return urlsafe_b64decode(text + "==")


def second_device(visitor):
    return Visitor(credentials.issue_token(Player.objects.get(pk=visitor.id)), visitor.id)


def test_a_push_decrypts_with_the_subscriptions_keys(lea, ask, phone_of, clock):
    phone = phone_of(lea)
    ask(lea)
    clock.run(minutes=1)
    [request], [push] = phone.requests, phone.pushes
    assert push == {
        "title": "Sam wants to be your friend",
        "body": "Friends invite each other in one tap.",
        "path": "/friends",
        "tag": request.headers["Topic"],
        "language": "en",
        "notices": [inbox(lea)[0]["id"]],
    }
    assert b"Sam wants" not in request.body
    assert (request.headers["Content-Encoding"], request.headers["TTL"]) == ("aes128gcm", "604800")
    assert len(request.headers["Topic"]) <= 32


def test_a_push_is_signed_by_the_key_that_the_browser_was_given(lea, ask, phone_of, clock, receiver):
    phone = phone_of(lea)
    ask(lea)
    clock.run(minutes=1)
    token, key = phone.requests[0].headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == settings_of(lea)["push_key"]
    signed, _, signature = token.rpartition(".")
    r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
    public.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    claims = json.loads(decoded(signed.split(".")[1]))
    assert claims["aud"] == receiver.url
    assert 0 < claims["exp"] - timezone.now().timestamp() < 24 * 3600


def test_the_push_key_follows_from_the_sites_secret_alone(lea, settings):
    settings.SECRET_KEY = "one site"
    # Changing the derivation would silence every subscribed phone.
    assert settings_of(lea)["push_key"].startswith("BGJaPpGmObh9KEN0DpNGIZI-")
    settings.SECRET_KEY = "another site"
    assert not settings_of(lea)["push_key"].startswith("BGJaPpGmObh9KEN0DpNGIZI-")


def test_a_push_is_in_its_readers_language(lea, ask, phone_of, clock):
    set_profile(lea, language="fr")
    phone = phone_of(lea)
    ask(lea)
    clock.run(minutes=1)
    assert [(push["title"], push["language"]) for push in phone.pushes] == [("Sam te demande en ami", "fr")]


def test_the_longest_push_fits_what_a_push_service_takes(lea, ask, phone_of, clock):
    phone = phone_of(lea)
    for _ in range(60):
        ask(lea, "🦐" * 40)
    clock.run(minutes=1)
    assert phone.titles == ["60 things are new"]
    assert len(phone.requests[0].body) <= 4096


@pytest.mark.both_databases
@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(lea, ask, phone_of, clock, receiver, status):
    phone = phone_of(lea)
    receiver.status = status
    ask(lea)
    clock.run(hours=1)
    assert len(phone.requests) == 1
    assert settings_of(lea)["push"] is None


def test_each_device_is_told_until_its_credential_goes(lea, ask, phone_of, clock):
    tablet_session = second_device(lea)
    phone, tablet = phone_of(lea), phone_of(tablet_session, "tablet")
    assert settings_of(lea)["other_devices"] == 1
    ask(lea, "Sam")
    clock.run(minutes=1)
    ask(lea, "Tom")
    Credential.objects.filter(token_hash=credentials.hashed(tablet_session.token)).delete()
    clock.run(minutes=1)
    assert phone.titles == ["Sam wants to be your friend", "Tom wants to be your friend"]
    assert tablet.titles == ["Sam wants to be your friend"]


@pytest.mark.both_databases
def test_a_browser_tells_only_the_last_player_who_used_it(lea, guest, ask, phone_of, clock):
    phone = phone_of(lea)
    tom = guest("Tom")
    ok(tom.put("notices/push/", **phone.subscription))
    ask(lea, "For Léa")
    ask(tom, "For Tom")
    clock.run(minutes=1)
    assert phone.titles == ["For Tom wants to be your friend"]


@pytest.mark.both_databases
def test_subscribing_twice_and_unsubscribing(lea, ask, phone_of, clock):
    phone = phone_of(lea)
    ok(lea.put("notices/push/", **phone.subscription, expirationTime=None))
    ask(lea)
    clock.run(minutes=1)
    assert ok(lea.delete("notices/push/"))["push"] is None
    ask(lea)
    clock.run(minutes=1)
    assert len(phone.pushes) == 1


@pytest.mark.both_databases
def test_the_least_used_device_makes_room_for_a_new_one(lea, phone_of, clock, monkeypatch):
    monkeypatch.setattr(destinations, "MAX_DEVICES", 2)
    for name in ("old", "newer", "newest"):
        phone_of(second_device(lea), name)
        clock.run(minutes=1)
    assert sorted(row.url.rpartition("/")[2] for row in Destination.objects.all()) == ["newer", "newest"]


@pytest.mark.parametrize(
    "keys",
    [
        {"p256dh": urlsafe_b64encode(b"\4" + bytes(64)).decode()},
        {"p256dh": "é"},
        {"p256dh": "A"},
        {"auth": urlsafe_b64encode(os.urandom(15)).decode()},
    ],
    ids=["off the curve", "not ascii", "not base64", "short secret"],
)
def test_bad_keys_are_refused(lea, receiver, keys):
    subscription = Phone(receiver).subscription
    subscription["keys"] |= keys
    assert list(refused(lea.put("notices/push/", **subscription), 400, "invalid")["fields"]) == ["keys"]


def test_a_push_service_without_https_is_refused(lea, receiver, settings):
    settings.PUBLIC_RECEIVERS = True
    subscription = Phone(receiver).subscription | {"endpoint": "http://push.invalid/1"}
    assert "HTTPS" in refused(lea.put("notices/push/", **subscription), 400, "invalid")["detail"]
