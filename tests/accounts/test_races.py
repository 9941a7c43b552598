"""Requests that arrive in the same instant, each on its own thread and connection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from accounts import personal_data
from accounts.models import Friendship, Player
from core import rate_limits
from tests.accounts.browsers import Browser, friends_of, link_code
from tests.people import Visitor, refused

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.both_databases]


def statuses(*requests):
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        try:
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, requests))


def test_a_link_code_lets_in_only_one_of_those_who_race_for_it(guest):
    code = link_code(guest())
    racers = [partial(Visitor().post, "link-codes/redeem/", code=code, client="api") for _ in range(6)]
    assert statuses(*racers) == [200] + [404] * 5


def test_two_who_ask_each_other_at_once_are_friends_once(guest):
    for _ in range(5):
        lea, sam = guest("Léa"), guest("Sam")
        asks = [partial(one.post, "friends/", player_id=other.id) for one, other in [(lea, sam), (sam, lea)]]
        assert statuses(*asks) == [200, 200]
        assert friends_of(lea) == {"Sam": "friend"}
    assert Friendship.objects.count() == 5


def test_a_request_that_races_a_block_does_not_outlive_it(guest):
    for _ in range(5):
        lea, pest = guest(), guest()
        statuses(
            partial(lea.post, "blocks/", player_id=pest.id), partial(pest.post, "friends/", player_id=lea.id)
        )
    assert not Friendship.objects.exists()


def test_one_username_goes_to_one_of_those_who_race_for_it():
    racers = [partial(Browser().sign_up, name) for name in ("Léa", "LÉA", "léa", "Le\u0301a")]
    assert statuses(*racers) == [200, 400, 400, 400]
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("route", "body"),
    [("me/link-codes/", {}), ("me/tokens/", {"label": "Bot"}), ("tables/", {"game": "mantis", "seats": 2})],
)
def test_a_player_who_is_erased_in_mid_request_is_told_so(guest, monkeypatch, route, body):
    lea = guest()
    # Limits are counted after the caller is known, and before anything is written.
    monkeypatch.setattr(rate_limits, "check_rate", lambda *_: personal_data.erase(lea.id))
    refused(lea.post(route, **body), 401, "not_authenticated")
