from datetime import timedelta
from importlib import import_module

import pytest
import requests
from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Credential
from accounts.sessions import ALLAUTH_RECORDS
from config.keys import cookie_name
from tests.accounts.browsers import Browser
from tests.people import ok
from tests.services.server import Server

pytestmark = pytest.mark.django_db


def test_another_django_app_on_the_machine_costs_a_guest_nothing():
    lea = Browser.guest()
    assert "sessionid" not in lea.client.cookies
    lea.client.cookies.load({"sessionid": "x" * 32, "csrftoken": "y" * 32})
    assert ok(lea.patch("me/", name="Léa B"))["id"] == lea.id
    lea.log_out()
    assert lea.client.cookies["sessionid"].value == "x" * 32


def test_a_browser_that_logged_in_under_the_first_release_stays_logged_in(guest):
    lea, old, browser = guest(), SessionStore(), Browser()
    old["credential"] = Credential.objects.create(player_id=lea.id).id
    old.create()
    browser.client.cookies["sessionid"] = old.session_key
    assert browser.me["id"] == lea.id
    del browser.client.cookies["sessionid"]
    assert browser.me["id"] == lea.id


def test_a_site_whose_database_has_moved_still_knows_its_browsers(settings):
    lea = Browser.guest()
    lea.client.cookies["sessionid"] = "x" * 32
    settings.SESSION_COOKIE_NAME = cookie_name(settings.SECRET_KEY, "elsewhere")
    assert lea.me["id"] == lea.id
    assert settings.SESSION_COOKIE_NAME in lea.client.cookies


@pytest.mark.both_databases
def test_a_session_ends_on_its_date(time_machine):
    lea = Browser.guest()
    Session.objects.update(expire_date=timezone.now() + timedelta(minutes=1))
    assert lea.known
    time_machine.move_to(timezone.now() + timedelta(minutes=2))
    assert not lea.known


def test_sites_and_copies_name_their_cookies_differently():
    assert len({cookie_name(key, database) for key in "ab" for database in "ab"}) == 4


@pytest.mark.process
def test_a_guest_who_types_her_name_on_an_empty_site_keeps_her_seats_on_the_real_one(tmp_path_factory):
    """Cookies ignore ports, so to a browser these two are at the same address."""
    real, empty = (Server(tmp_path_factory.mktemp("site"), migrated=True) for _ in range(2))
    with real, empty, requests.Session() as browser:
        body = {"name": "Léa", "client": "browser"}
        ids = [
            browser.post(f"{site.url}/api/v1/guests/", json=body).json()["player"]["id"]
            for site in (real, empty)
        ]
        assert [browser.get(f"{site.url}/api/v1/me/").json()["id"] for site in (real, empty)] == ids


def test_the_upgrade_takes_the_username_out_of_a_session_and_leaves_it_logged_in(db):
    lea = Browser.account("zebulon")
    session = SessionStore(Session.objects.get().pk)
    session[ALLAUTH_RECORDS] = [{"method": "password", "at": 0, "username": "zebulon"}]
    session.save()
    import_module("accounts.migrations.0008_no_names_in_sessions").forget_names(apps, None)
    assert Session.objects.get().get_decoded()[ALLAUTH_RECORDS] == [{"method": "password", "at": 0}]
    assert lea.known
