import math
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from limits import parse_many

from accounts import codes, rescue_codes
from accounts.models import FRIEND_CODE_LENGTH
from config.rates import RATES
from core import rate_limits
from core.names import CODE_LETTERS
from games.tables.actions.lobby import INVITE_CODE_LENGTH
from tests.accounts.browsers import PASSWORD, Browser, fault, link_code
from tests.people import Visitor, ok, refused
from tests.services.stores import Redis

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _limited(settings):
    """Time stands still, so that a slow machine does not slip into the next minute."""
    settings.RATE_LIMITS = True
    rate_limits._local.storage.reset()
    with time_machine.travel(timezone.now(), tick=False):
        yield
    rate_limits._local.storage.reset()


def elsewhere(visitor, address="203.0.113.9"):
    visitor.client.defaults["REMOTE_ADDR"] = address
    return visitor


def allowed(attempt, most=200):
    """How many attempts pass before one is refused as too many."""
    for count in range(most):
        if (answer := attempt(count)).status_code == 429:
            assert int(answer["Retry-After"]) > 0
            return count
    pytest.fail("It has no limit")


def test_a_class_of_thirty_behind_one_address_joins_and_signs_up_in_a_minute():
    code = ok(Browser.guest("Teacher").get("me/friend-link/"))["code"]
    for number in range(30):
        child = Browser.guest(f"Child {number}")
        ok(child.post("friends/", code=code))
        ok(child.sign_up(f"child{number}", "short"), 400)
        ok(child.sign_up(f"child{number}"))
        ok(Browser().log_in(f"child{number}", "mistyped"), 400)
        ok(Browser().log_in(f"child{number}"))


def test_guests_and_sign_ups_are_limited_by_address_whatever_a_header_claims():
    def claiming(count):
        return {"X-Forwarded-For": f"198.51.100.{count}"}

    assert allowed(lambda n: Visitor(**claiming(n)).post("guests/", name="Bot", client="api")) == 60
    assert allowed(lambda n: Browser(**claiming(n)).sign_up(f"bot{n}")) == 90
    ok(elsewhere(Browser()).sign_up("lea"))


def test_guessing_a_password_stops_however_the_name_is_spelled_and_spares_its_owner():
    Browser.account("Léa")
    thief = Browser()
    assert allowed(lambda n: thief.log_in(["léa", "LÉA", "Le\u0301a"][n % 3], f"guess {n}")) == 10
    assert fault(thief.log_in("Léa"), 429) == (None, "rate_limited")
    ok(elsewhere(Browser()).log_in("Léa"))
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        ok(thief.log_in("Léa"))


def test_guessing_a_password_from_many_addresses_stops_too():
    Browser.account()
    assert allowed(lambda n: elsewhere(Browser(), f"198.51.100.{n}").log_in("lea", "guess")) == 50


def test_a_stolen_session_cannot_guess_the_password_at_leisure():
    thief = Browser.account()
    guesses = [
        lambda: thief.delete("me/", password="guess"),
        lambda: thief.post("me/recovery-code/", password="guess"),
        lambda: thief.allauth("POST", "auth/reauthenticate", password="guess"),
    ]
    assert allowed(lambda n: guesses[n % 3]()) == 10
    change = {"current_password": "guess", "new_password": PASSWORD}
    assert allowed(lambda n: thief.allauth("POST", "account/password/change", **change)) == 10


def test_wrong_codes_of_every_kind_share_one_limit_that_then_hides_right_ones(guest, settings):
    friends = [guest() for _ in range(7)]
    settings.INVITED_ONLY = True
    code = link_code(friends[0])
    guesses = [  # Each time from a new browser.
        lambda: Browser().post("link-codes/redeem/", code="WRONG", client="api"),
        lambda: Browser().post("recovery-codes/redeem/", code="WRONG", client="api"),
        lambda: Browser().get("friend-links/WRONG/"),
        lambda: friends.pop().post("friends/", code="WRONG"),
        lambda: Browser().post("guests/", name="Thief", client="api", invite_code="WRONG"),
    ]
    assert allowed(lambda n: guesses[n % 5]()) == 30
    refused(Browser().post("link-codes/redeem/", code=code, client="api"), 429, "rate_limited")
    ok(elsewhere(Visitor()).post("link-codes/redeem/", code=code, client="api"))


@pytest.mark.parametrize("pupil", [Browser, Browser.guest])
def test_one_pupil_who_keeps_failing_does_not_shut_the_class_out(guest, settings, pupil):
    teacher, pupil = Browser.account("teacher"), pupil()
    code = ok(teacher.post("tables/", game="mantis", seats=6), 201)["invite_code"]
    settings.INVITED_ONLY = True
    for _ in range(60):
        pupil.get("invites/WRONG/")
        pupil.post("guests/", name="Pest", client="api", invite_code="WRONG")
        pupil.post("link-codes/redeem/", code="WRONG", client="browser")
        pupil.log_in("nobody")
        pupil.log_in("nobody else")
    refused(pupil.get(f"invites/{code}/"), 429, "rate_limited")
    classmate = Browser()
    ok(classmate.get(f"invites/{code}/"))
    ok(classmate.post("guests/", name="Sam", client="browser", invite_code=code), 201)
    ok(classmate.post(f"invites/{code}/accept/"))
    ok(Browser().post("link-codes/redeem/", code=link_code(teacher), client="browser"))
    ok(Browser().log_in("teacher"))


def test_new_browsers_do_not_get_past_the_limit_on_invitation_codes():
    assert allowed(lambda n: Browser().get("invites/WRONG/")) == 60


def test_one_account_sends_few_mails_and_one_mailbox_gets_few_and_none_quotes_the_sender(letters):
    pest = Browser.account("You won. Go to www.prize.example")
    assert allowed(lambda n: pest.allauth("POST", "account/email", email=f"victim{n}@example.org")) == 5
    assert "prize" not in str(letters)

    def from_a_new_account(count):
        address = ["Lea.B+{}@gmail.com", "leab+{}@googlemail.com"][count % 2].format(count)
        return Browser.account(f"pest{count}").allauth("POST", "account/email", email=address)

    assert allowed(from_a_new_account) == 5
    assert len(letters) == 10


@pytest.mark.process
def test_with_redis_processes_share_a_limit_and_it_still_holds_while_redis_is_away(
    settings, tmp_path, monkeypatch
):
    def guess(_):
        return Visitor().get("friend-links/WRONG/")

    monkeypatch.setattr(rate_limits, "_redis_failed_at", -math.inf)
    monkeypatch.setitem(RATES, "wrong_code", "3/day")
    with Redis(tmp_path) as redis:
        settings.REDIS_URL = redis.url
        assert allowed(guess) == 3
        rate_limits._local.storage.reset()  # Another process remembers nothing of its own.
        rate_limits._shared.cache_clear()
        assert allowed(guess) == 0
        counts_a_batch_key_by_key(monkeypatch, "in Redis")
        assert all(redis.client.ttl(key) > 0 for key in redis.client.scan_iter())
    counts_a_batch_key_by_key(monkeypatch, "with Redis away")
    assert allowed(guess) == 3


def counts_a_batch_key_by_key(monkeypatch, lea):
    monkeypatch.setitem(RATES, "move", "3/hour; 100/day")
    sam = f"not {lea}"
    first = rate_limits.count_uses("move", [lea, sam, lea])
    rate_limits.check_rate("move", lea)
    refusal, other = rate_limits.count_uses("move", [lea, sam])
    assert (first, other) == ([None] * 3, None)
    assert isinstance(refusal, rate_limits.RateLimited)


def test_one_who_was_declined_cannot_ask_all_day(guest):
    lea, pest = guest(), guest("Pest")

    def ask_again(_):
        lea.delete(f"friends/{pest.id}/")
        return pest.post("friends/", player_id=lea.id)

    assert allowed(ask_again) == 5


def test_nobody_floods_an_address_with_our_mail(settings):
    settings.MAIL_ENABLED = True

    def ask(count):
        sender = elsewhere(Browser(), f"198.51.100.{count}")
        return sender.allauth("POST", "auth/password/request", email=" Lea@Example.org"[count % 2 :])

    assert allowed(ask) == 5


@pytest.mark.parametrize(
    ("length", "limit", "in_use", "one_in"),
    [
        (codes.LINK_CODE_LENGTH, "wrong_code", 100, 50_000),
        (FRIEND_CODE_LENGTH, "wrong_code", 1_000_000, 4_000_000),
        (codes.RECOVERY_CODE_LENGTH, "wrong_code", 1_000_000, 10**15),
        (rescue_codes.LENGTH, "wrong_code", 1000, 10**11),
        (INVITE_CODE_LENGTH, "wrong_invite", 100, 30_000),
    ],
)
def test_a_thousand_addresses_guessing_for_a_year_have_the_chance_that_the_docs_state(
    length, limit, in_use, one_in
):
    a_year = min(rate.amount * 365 * 86400 / rate.get_expiry() for rate in parse_many(RATES[limit]))
    assert len(CODE_LETTERS) ** length / (1000 * a_year * in_use) >= one_in
