"""A caller with cookies, who can also use allauth's routes."""

import json
from copy import deepcopy

from tests.people import Visitor, ok

PASSWORD = "three odd words"


class Browser(Visitor):
    def __init__(self, **headers):
        super().__init__(**headers)
        self.get("site/")

    @classmethod
    def guest(cls, name="Léa", **headers):
        browser = cls(**headers)
        browser.id = ok(browser.post("guests/", name=name, client="browser"), 201)["player"]["id"]
        return browser

    @classmethod
    def account(cls, username="lea", **more):
        browser = cls()
        ok(browser.sign_up(username, **more))
        browser.id = browser.me["id"]
        return browser

    @property
    def me(self):
        return ok(self.get("me/"))

    @property
    def known(self):
        return self.get("me/").status_code == 200

    def allauth(self, method, route, /, raw=None, **body):
        return self.client.generic(
            method,
            f"/_allauth/browser/v1/{route}",
            raw or (json.dumps(body) if body else ""),
            "application/json",
            headers={"X-CSRFToken": self.client.cookies["csrftoken"].value},
        )

    def sign_up(self, username, password=PASSWORD, **more):
        return self.allauth("POST", "auth/signup", username=username, password=password, **more)

    def log_in(self, username, password=PASSWORD, **more):
        return self.allauth("POST", "auth/login", username=username, password=password, **more)

    def copy(self):
        """Another browser with the cookies that this one has now."""
        twin = Browser()
        twin.client.cookies = deepcopy(self.client.cookies)
        return twin

    def log_out(self):
        ok(self.allauth("DELETE", "auth/session"), 401)


def link_code(visitor):
    return ok(visitor.post("me/link-codes/"), 201)["code"]


def second_browser(visitor):
    browser = Browser()
    browser.id = ok(browser.post("link-codes/redeem/", code=link_code(visitor), client="browser"))["player"][
        "id"
    ]
    return browser


def token_of(visitor):
    return Visitor(ok(visitor.post("me/tokens/", label="My bot"), 201)["token"], visitor.id)


def device_id(visitor):
    (current,) = [device["id"] for device in ok(visitor.get("me/devices/"))["results"] if device["current"]]
    return current


def friends_of(visitor):
    return {friend["player"]["name"]: friend["status"] for friend in ok(visitor.get("friends/"))["results"]}


def befriend(one, other):
    ok(one.post("friends/", player_id=other.id))
    ok(other.post("friends/", player_id=one.id))


def fault(response, status=400):
    """The first of allauth's errors, as (field, code)."""
    error = ok(response, status)["errors"][0]
    assert error["message"]
    return error.get("param"), error["code"]


def recovery_code(visitor, **confirmation):
    return ok(visitor.post("me/recovery-code/", **confirmation), 201)["code"]
