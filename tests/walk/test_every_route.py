"""Walks every route of the schema as each kind of caller, so that none can be left unguarded."""

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator

from accounts.models import Friendship
from accounts.notices.models import Notice
from games.chat.models import Receipt
from games.models import Invitation, Seat
from tests.walk.rollback import rolled_back
from tests.walk.routes import CALLERS, ROUTES
from tests.walk.sample_data import SampleData

PREFIX = "/api/v1/"


@pytest.fixture(scope="module")
def paths():
    return SchemaGenerator().get_schema(public=True)["paths"]


@pytest.fixture
def sample(db):
    return SampleData()


def stored():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def objects_in(node):
    if isinstance(node, dict):
        yield node
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from objects_in(inner)


def test_the_walk_knows_every_route_of_the_schema(paths):
    listed = {f"{method.upper()} {path.removeprefix(PREFIX)}" for path in paths for method in paths[path]}
    assert listed == set(ROUTES), "Say in tests/walk/routes.py what this route answers to each caller"


def test_every_route_of_the_api_is_in_the_schema(paths):
    def addresses(patterns, start):
        for one in patterns:
            address = start + str(one.pattern)
            yield from addresses(one.url_patterns, address) if isinstance(one, URLResolver) else [address]

    served = [one for one in addresses(get_resolver().url_patterns, "/") if one.startswith(PREFIX)]
    assert len([one for one in served if not one.startswith(f"{PREFIX}schema/")]) == len(paths)


@pytest.mark.parametrize("caller", CALLERS)
def test_each_caller_gets_what_is_theirs_and_nothing_else(sample, caller):
    rows, seen, secrets = stored(), sample.what_lea_sees(), sample.secrets_from(caller)
    wrong_statuses = {}
    for route, rule in ROUTES.items():
        with rolled_back():
            with CaptureQueriesContext(connection) as queries:
                answer = sample.call(caller, route, rule)
            if answer.status_code != rule.statuses[caller]:
                wrong_statuses[route] = answer.status_code, answer.content[:120]
            assert [secret for secret in secrets if secret.encode() in answer.content] == [], route
            if not any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE", "WITH")) for query in queries):
                continue
            if answer.status_code >= 400 or route.startswith("GET"):
                assert stored() == rows, f"{route} changed something"
            elif caller in ("visitor", "stranger", "watcher") and not rule.open_to_strangers:
                assert sample.what_lea_sees() == seen, f"{route} reached Léa"
    assert wrong_statuses == {}


@pytest.mark.parametrize("caller", ["watcher", "onlooker", "rival"])
def test_no_route_tells_a_hand_or_an_open_choice(sample, caller):
    """Seats 1, the rival's, and 2 have chosen. Léa has not."""
    hers, own_seat = sample.tables["running"], 1 if caller == "rival" else None
    decision, entries, views = hers.row.decision, 0, 0
    own_hand = hers.seen_by(1)["view"]["hand"] if caller == "rival" else None
    for route, rule in ROUTES.items():
        if rule.table != "running" or rule.statuses[caller] != 200 or route.endswith((".csv", ".xlsx")):
            continue
        with rolled_back():
            answer = sample.call(caller, route, rule).json()
        ours = [one for one in objects_in(answer) if one.get("id") == hers.id and "view" in one]
        for table in ours:
            views += 1
            assert (table["you"], table["view"]["hand"] or None) in [(None, None), (own_seat, own_hand)], (
                route
            )
        for entry in objects_in(answer):
            if (entry.get("kind"), entry.get("decision")) == ("move", decision) and entry["seat"] != own_seat:
                entries += 1
                assert entry["move"] is None, route
    assert entries >= 2
    assert views >= 2


@pytest.mark.both_databases
@pytest.mark.parametrize("status", ["running", "finished"])
def test_a_blocked_player_gets_nothing_through_even_from_a_game_that_they_share(sample, status):
    lea, blocked, hers = sample.lea.id, sample.callers["blocked"].id, sample.shared[status]
    notices = set(Notice.objects.filter(player=lea).values_list("id", flat=True))
    for route, rule in ROUTES.items():
        with rolled_back():
            assert sample.call("blocked", route, rule, hers).status_code < 500, route
            assert not Friendship.objects.between(lea, blocked).exists(), route
            assert not Invitation.objects.filter(player=lea, by=blocked).exists(), route
            assert not Notice.objects.filter(player=lea, sender=blocked).exclude(id__in=notices), route
            assert not Receipt.objects.filter(reader=lea, message__sender=blocked).exists(), route
            lobbies = Seat.objects.filter(player=lea, table__status="lobby").values("table")
            assert not Seat.objects.filter(player=blocked, table__in=lobbies).exists(), route
