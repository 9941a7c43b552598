import re

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from accounts.notices.transports import webhook
from tests.accounts.notices.fixtures import inbox, settings_of
from tests.people import ok, refused

LOUD_NAME = "@everyone <!here> [a](http://b) *c*"


def test_json_is_signed_with_the_players_own_secret(lea, ask, receiver, clock, settings):
    secret = ok(lea.put("notices/webhook/", url=f"{receiver.url}/hook?key=1"))["webhook"]["secret"]
    ask(lea)
    clock.run(minutes=1)
    [request] = receiver.at("/hook?key=1")
    assert Webhook(secret).verify(request.body, dict(request.headers))["data"] == {
        "title": "Sam wants to be your friend",
        "body": "Friends invite each other in one tap.",
        "url": f"{settings.PUBLIC_URL}/friends",
        "notices": inbox(lea),
    }
    with pytest.raises(WebhookVerificationError):
        Webhook(webhook.new_secret()).verify(request.body, dict(request.headers))


def test_ntfy_gets_its_topic_and_login_from_the_address(lea, ask, receiver, clock, settings):
    url = f"http://lea:s%40cret@127.0.0.1:{receiver.port}/ntfy/my-games/"
    ok(lea.put("notices/webhook/", url=url, format="ntfy"))
    ask(lea, "Zoë 🦐")
    clock.run(minutes=1)
    [request] = receiver.at("/ntfy/")
    assert request.headers["Authorization"] == "Basic bGVhOnNAY3JldA=="
    assert request.json | {"sequence_id": ""} == {
        "topic": "my-games",
        "title": "Zoë 🦐 wants to be your friend",
        "message": "Friends invite each other in one tap.",
        "click": f"{settings.PUBLIC_URL}/friends",
        "sequence_id": "",
    }


def test_a_name_makes_no_mention_link_or_markup_on_discord(lea, ask, receiver, clock):
    ok(lea.put("notices/webhook/", url=receiver.url, format="discord"))
    ask(lea, LOUD_NAME)
    clock.run(minutes=1)
    sent = receiver.requests[0].json
    assert sent["allowed_mentions"] == {"parse": []}
    assert sent["content"].startswith(
        r"**\@everyone \<!here\> \[a\](http\://b) \*c\* wants to be your friend**"
    )


def test_a_name_makes_no_mention_link_or_markup_on_slack(lea, ask, receiver, clock):
    ok(lea.put("notices/webhook/", url=receiver.url, format="slack"))
    ask(lea, LOUD_NAME)
    clock.run(minutes=1)
    sent = receiver.requests[0].json
    assert sent["mrkdwn"] is False
    assert not re.search("[<>]", sent["text"])
    [named] = [block["text"] for block in sent["blocks"] if "everyone" in block["text"]["text"]]
    assert named["type"] == "plain_text"
    assert "&lt;!here&gt;" in named["text"]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://ntfy.sh/games", "ntfy"),
        ("https://ntfy.family.invalid/games", "ntfy"),
        ("https://discord.com/api/webhooks/1/a", "discord"),
        ("https://hooks.slack.com/services/a/b/c", "slack"),
        ("https://discord.com.invalid/", "json"),
    ],
)
def test_the_format_is_guessed_from_the_address(url, expected):
    assert webhook.guess_format(url) == expected


@pytest.mark.parametrize("typed", [" ntfy.invalid/Games ", "Https://ntfy.invalid/Games"])
def test_an_address_is_taken_as_people_type_it(lea, settings, typed):
    settings.PUBLIC_RECEIVERS = True
    saved = ok(lea.put("notices/webhook/", url=typed))["webhook"]
    assert (saved["url"], saved["format"]) == ("https://ntfy.invalid/Games", "ntfy")


@pytest.mark.parametrize(
    "url",
    [
        "ftp://a.invalid/",
        "https://",
        "https://a.invalid:99999/",
        "https://a.invalid:0/",
        "https://a.invalid/a\r\nHost: b",
        "https://a.invalid\\@b.invalid/",
        "https://[zz/",
        "https://a..invalid/",
        "https://ntfy.invalid/",
        "my games",
        "https://a.invalid/" + "a" * 2000,
    ],
    ids=lambda url: repr(url[:30]),
)
def test_a_bad_address_is_refused_and_the_old_one_stays(lea, receiver, settings, url):
    settings.PUBLIC_RECEIVERS = True
    ok(lea.put("notices/webhook/", url=receiver.url))
    assert list(refused(lea.put("notices/webhook/", url=url), 400, "invalid")["fields"]) == ["url"]
    assert settings_of(lea)["webhook"]["url"] == receiver.url


@pytest.mark.both_databases
def test_a_new_address_keeps_the_secret_and_gets_what_the_old_one_missed(lea, ask, receiver, clock):
    secret = ok(lea.put("notices/webhook/", url=f"{receiver.url}/old"))["webhook"]["secret"]
    receiver.status = 500
    ask(lea)
    clock.run(hours=2)
    receiver.status = 200
    assert ok(lea.put("notices/webhook/", url=f"{receiver.url}/new"))["webhook"]["secret"] == secret
    clock.run(seconds=1)
    assert len(receiver.at("/new")) == 1


@pytest.mark.both_databases
def test_a_removed_webhook_gets_nothing(lea, ask, receiver, clock):
    ok(lea.put("notices/webhook/", url=receiver.url))
    ask(lea)
    assert ok(lea.delete("notices/webhook/"))["webhook"] is None
    clock.run(hours=1)
    assert receiver.requests == []
