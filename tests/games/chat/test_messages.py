from typing import get_args

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from core import rate_limits
from games.chat.sayings import REACTIONS, Reaction
from tests.games.chat.chatting import heard, messages, say, talk_in, told
from tests.games.seating import sit_down
from tests.people import Visitor, ok, refused


def test_every_saying_on_offer_can_be_sent_where_text_is_off(guest):
    party = sit_down(guest("Léa"), guest("Sam"))
    offered = ok(Visitor().get("sayings/"))["results"]
    for saying in offered:
        say(party, 0, **{kind: saying[kind] for kind in ("reaction", "phrase") if saying[kind]})
    assert [message["words"] for message in reversed(messages(party, 1))] == [one["words"] for one in offered]
    assert ("Well played!", "Bien joué\u00a0!") in [
        (one["words"]["en"], one["words"]["fr"]) for one in offered
    ]
    assert {tuple(one["words"]) for one in offered} == {("en", "fr")}
    assert list(REACTIONS) == list(get_args(Reaction))


def test_free_text_needs_the_hosts_leave(guest):
    party = sit_down(guest("Léa"), guest("Sam"))
    refused(party.post(0, "messages", text="Hi"), 403, "forbidden")
    assert heard(party, 1) == []


def test_talk_opens_with_the_game_and_outlasts_it(guest):
    lobby = sit_down(guest("Léa"), guest("Sam"), seats=3)
    refused(lobby.post(0, "messages", phrase="hello"), 409, "wrong_status")
    ok(lobby.post(0, "start"))
    ok(lobby.post(0, "resign"))
    say(lobby, 0, phrase="good_game")
    assert heard(lobby, 1) == ["Good game!"]


def test_a_message_reaches_the_players_sockets_and_no_watcher(pushed, party):
    table = ok(party.post(0, "watch-link"))
    sent = say(party, 0, text="Coucou")
    lea, sam, _ = party.players
    assert talk_in(pushed[lea.id]) == [{"type": "talk", "table": party.id, "message": sent}]
    assert [push["message"] for push in talk_in(pushed[sam.id])] == [sent | {"unread": True}]
    assert talk_in(pushed[table["watch_code"]]) == []
    assert party.seen_by()["seq"] == table["seq"]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  <b>Salut</b> =1+1 ", "<b>Salut</b> =1+1"),
        ("one\r\nBcc: two", "one Bcc: two"),
        ("e\u0301" * 280, "é" * 280),
        ("👨‍👩‍👧 مرحبا", "👨‍👩‍👧 مرحبا"),
        ("a\x00b\u202ec", "abc"),
    ],
)
def test_text_is_kept_as_typed_on_one_line(party, typed, kept):
    say(party, 0, text=typed)
    assert [message["text"] for message in messages(party, 1)] == [kept]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": "Hi", "phrase": "hello"},
        {"text": ""},
        {"text": " \u200b\n"},
        {"text": "a" * 281},
        {"text": "\ud800"},
        {"text": 5},
        {"text": None},
        {"reaction": "hello"},
        {"phrase": ["hello"]},
        {"shout": "Hi"},
    ],
)
def test_a_malformed_message_is_refused(party, body):
    refused(party.post(0, "messages", **body), 400, "invalid")
    assert heard(party, 1) == []


def test_a_message_is_told_in_the_readers_language_until_it_is_read(guest):
    lea, sam = guest("Léa"), guest("Sam", **{"Accept-Language": "fr"})
    party = sit_down(lea, sam)
    say(party, 0, phrase="good_luck")
    (notice,) = told(sam)
    assert "Bonne chance" in notice["body"]
    assert told(lea) == []
    assert [message["unread"] for seat in (0, 1) for message in messages(party, seat)] == [False, True]
    ok(party.post(1, "messages/read"), 204)
    assert told(sam) == []
    assert [message["unread"] for message in messages(party, 1)] == [False]


@pytest.mark.both_databases
def test_a_long_conversation_comes_in_pages_at_a_fixed_cost(party):
    def queries():
        with CaptureQueriesContext(connection) as made:
            messages(party, 1)
        return len(made)

    say(party, 0, text="0")
    for_one = queries()
    for number in range(1, 53):
        say(party, number % 3, text=str(number))
    assert queries() == for_one
    first = ok(party.players[1].get(f"tables/{party.id}/messages/"))
    rest = party.players[1].client.get(first["next"]).json()
    assert [int(one["text"]) for one in first["results"] + rest["results"]] == list(range(52, -1, -1))


def test_a_flood_is_stopped_for_its_sender_alone(party, settings):
    settings.RATE_LIMITS = True
    rate_limits._local.storage.reset()
    with time_machine.travel(timezone.now(), tick=False):
        statuses = [party.post(0, "messages", reaction="grr").status_code for _ in range(22)]
        say(party, 1, phrase="hello")
    rate_limits._local.storage.reset()
    assert statuses == [201] * 20 + [429] * 2
