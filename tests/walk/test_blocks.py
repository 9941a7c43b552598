"""After a block, nothing that the blocked player writes or chooses reaches the blocker.

The routes, their text fields and their parameters are read from the schema, so a new one is covered.
"""

import json
import re
from io import BytesIO
from itertools import product
from zipfile import ZipFile, is_zipfile

import pytest
from drf_spectacular.generators import SchemaGenerator

from accounts import appearance, merging
from accounts.models import Player, User
from accounts.notices.models import Notice
from core import pubsub
from games.chat import actions as chat
from games.chat.models import Message
from games.clubs import feed
from games.clubs.models import Club, Removal
from games.models import Invitation, Table
from games.rescue.models import SeatClaim
from tests.accounts.browsers import befriend
from tests.accounts.keeping import keep
from tests.accounts.notices.fixtures import *  # noqa: F403
from tests.accounts.notices.fixtures import give_address
from tests.games.clubs.founding import found_club
from tests.games.clubs.screens.devices import pair
from tests.games.clubs.tournaments.organising import advance_what_is_due, organise
from tests.games.rescue.claiming import claim
from tests.games.seating import sit_down
from tests.people import Visitor, ok
from tests.walk.rollback import rolled_back
from tests.walk.routes import ROUTES

MARK = "0600000000"
TEXT = f"CALL ME {MARK}"
PREFIX = "/api/v1/"


@pytest.fixture(scope="module")
def schema():
    return SchemaGenerator().get_schema(public=True)


def operations(schema):
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.removeprefix(PREFIX), operation


def marked_bodies(schema, node):
    """For each field of free text that a body can hold, however deep, a value with only that field."""
    if "$ref" in node:
        node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
    if node.get("type") == "string" and not node.keys() & {"enum", "const", "format"}:
        yield TEXT
    if "items" in node:
        yield from ([value] for value in marked_bodies(schema, node["items"]))
    for name, inner in node.get("properties", {}).items():
        yield from ({name: value} for value in marked_bodies(schema, inner))


class Walk:
    """Alice, who can be told in every way, has blocked Bruno. They share Carol, and tables of each kind."""

    def __init__(self, schema, commits, monkeypatch, clock, receiver, phone_of, mail_server):
        self.schema, self.commits, self.clock = schema, commits, clock
        self.receiver, self.mails = receiver, mail_server.mails
        self.alice, self.bruno, self.carol = alice, bruno, carol = [
            Visitor.guest(name) for name in ("Alice", "Bruno", "Carol")
        ]
        for one, other in [(alice, bruno), (alice, carol), (bruno, carol)]:
            befriend(one, other)
        self.running = sit_down(bruno, alice, allow_text=True, turn_seconds=86400)
        self.finished = sit_down(carol, alice, bruno, game="magot", allow_text=True)
        hosted = sit_down(bruno, alice, carol, seats=2, host_plays=False, allow_text=True)
        self.his_profile = keep(bruno)
        with_profile = sit_down(bruno, alice, seats=3, company=[{"profile": self.his_profile}])
        # Her profile's record and export show her his name.
        self.her_profile = keep(alice, "Ana")
        children = sit_down(bruno, seats=3, company=[{"profile": self.his_profile}])
        ok(alice.post(f"invites/{children.row.invite_code}/accept/", profile_id=self.her_profile))
        for seat in (0, 1):
            ok(children.post(0, "resign", seat=seat))
        self.carols, his = sit_down(carol, seats=5), sit_down(bruno, seats=5)
        ok(self.running.post(0, "messages", text="Before"), 201)
        ok(alice.post("mutes/", player_id=bruno.id))
        for seat in (0, 2):
            ok(self.finished.post(seat, "resign"))
        for party in (self.running, self.finished, hosted, with_profile, self.carols, his):
            ok(party.post(0, "watch-link"))
        for party in (self.carols, his):
            ok(party.post(0, "invitations", player_id=alice.id))
        claim(Visitor.guest("Dan"), self.running, 0)
        self._share_a_club()
        ok(alice.post("blocks/", player_id=bruno.id))
        # She can open its link, and is not in it.
        found_club(bruno)
        ok(bruno.post(f"invites/{self.carols.row.invite_code}/accept/"))

        self.phone = phone_of(alice)
        ok(alice.put("notices/webhook/", url=f"{receiver.url}/hook", format="json"))
        give_address(alice, "alice@example.org")
        self.found, self.listened = set(), set()
        monkeypatch.setattr(pubsub, "publish", self._on_publish)

    def _share_a_club(self):
        """Both organise it, and he is in each of its lists."""
        alice, bruno, carol = self.alice, self.bruno, self.carol
        self.club = club = found_club(bruno, alice, carol)
        ok(bruno.patch(f"{club.path}members/{alice.id}/", role="organiser"))
        ok(club.accept(bruno, profile_id=self.his_profile))
        ok(club.set_table(bruno, carol, seats=3, company=[{"local": "Bob"}]).post(1, "resign"))
        self.open_table = club.set_table(bruno, seats=3, open=True)
        placings = [feed.Placing(one, 1, 3) for one in (bruno.id, self.his_profile)]
        self.result = feed.post(club.id, "daily", "2027-01-01", "mantis", placings)
        ok(bruno.put(f"{club.path}feed/{self.result.id}/reaction/", reaction="grr"))
        ok(bruno.post(f"{club.path}daily/"))
        self.night = night = organise(club, bruno, alice, format="night", rounds=1, turn_seconds=None)
        night.order("entrants", player_ids=[self.his_profile])
        night.order("start")
        for loser in (alice, bruno):  # His profile is champion.
            ok(loser.post(f"{night.path}leave/"))
        advance_what_is_due()
        self.season = organise(club, bruno, alice, format="season")
        self.season.order("start")
        self.screen = pair(self.season)
        self.her_club = hers = found_club(alice)
        ok(alice.patch(hers.path, approves_newcomers=True))
        ok(hers.accept(bruno), 202)
        Removal.objects.create(club_id=hers.id, player_id=self.his_profile)

    def _on_publish(self, publications):
        for topic, text in publications:
            if topic == self.alice.id:
                self.check("socket", text)

    def check(self, way, text):
        self.listened.add(way)
        if MARK in text:
            self.found.add(way)

    def calls(self, method, path, operation, other):
        """The route's addresses and bodies, with everything of these players that it can name."""
        known = {
            "tables/{id}": Table.objects.values_list("id"),
            "watch/{code}": Table.objects.exclude(watch_code=None).values_list("watch_code"),
            "invites/{code}": Table.objects.values_list("invite_code"),
            "friend-links/{code}": Player.objects.filter(id=other.id).values_list("friend_code"),
            "messages/{message_id}": Message.objects.values_list("id")[:1],
            "invitations/{id}": Invitation.objects.values_list("id"),
            "profiles/{id}": [(self.his_profile,), (self.her_profile,)],
            **dict.fromkeys(["claims/{id}", "claims/{claim_id}"], SeatClaim.objects.values_list("id")),
            "clubs/{id}": [(self.club.id,), (self.her_club.id,)],
            "club-invites/{code}": Club.objects.values_list("invite_code"),
            "open-tables/{table_id}": [(self.open_table.id,)],
            "feed/{entry_id}": [(self.result.id,)],
            "tournaments/{id}": [(self.night.id,), (self.season.id,)],
            "screens/{screen_id}": [(self.screen.id,)],
            "seats/{seat}": [("0",)],
        }
        parts = re.findall(r"[\w-]+/\{\w+\}", path)
        rule = ROUTES[f"{method} {path}"]
        usual = {key: other.id if value == "{lea}" else value for key, value in rule.body.items()}
        queries = [one["name"] for one in operation.get("parameters", []) if one["in"] == "query"]
        for values in product(*(known.get(part, [(other.id,)]) for part in parts)):
            address = re.sub(r"\{\w+\}", "{}", path).format(*(value for (value,) in values))
            yield address, usual
            if "seat" in usual:
                yield address, usual | {"seat": 1}
            if "profile_id" in queries:
                yield address, usual | {"profile_id": self.her_profile}
            yield from ((address, usual | {name: other.id}) for name in queries if name.endswith("_id"))

    def call(self, caller, method, address, body):
        with self.commits(execute=True):
            return caller.get(address, **body) if method == "GET" else caller.send(method, address, **body)

    def he_writes_in_every_field(self):
        for method, path, operation in operations(self.schema):
            content = operation.get("requestBody", {}).get("content", {}).get("application/json")
            if content and (method, path) != ("DELETE", "me/"):
                marked = list(marked_bodies(self.schema, content["schema"]))
                for (address, usual), more in product(
                    self.calls(method, path, operation, self.alice), marked
                ):
                    self.call(self.bruno, method, address, usual | more)
        # No route takes a face that could be told from the others.
        Player.objects.filter(id=self.bruno.id).update(avatar=MARK)
        Player.objects.filter(keeper=self.bruno.id).update(avatar=MARK)
        assert Player.objects.get(id=self.his_profile).name == TEXT

    def he_logs_in(self):
        account = Player.objects.create(name=TEXT, avatar=MARK, user=User.objects.create(username=MARK))
        Player.objects.get(id=self.bruno.id).credentials.update(player=account)
        with self.commits(execute=True):
            merging.merge(Player.objects.get(id=self.bruno.id), into=account)
        self.bruno.id = account.id

    def he_moves(self):
        with self.commits(execute=True):
            if self.running.asked == 1:
                self.running.move()
            self.running.move(0)

    def he_calls_every_route(self):
        for method, path, operation in operations(self.schema):
            for address, body in self.calls(method, path, operation, self.alice) if method != "GET" else ():
                with rolled_back():
                    before = self.her_notices()
                    self.call(self.bruno, method, address, body)
                    if self.her_notices() != before:
                        self.check("GET notices/", self.alice.get("notices/").text)

    def her_notices(self):
        return set(Notice.objects.filter(player=self.alice.id).values_list("id", "revision"))

    def she_calls_every_route(self):
        for method, path, operation in operations(self.schema):
            for address, body in self.calls(method, path, operation, self.bruno):
                with rolled_back():
                    answer = self.call(self.alice, method, address, body)
                    assert answer.status_code < 500, address
                    if (method, path) != ("DELETE", "blocks/{player_id}/"):
                        self.check(f"{method} {path}", text_of(answer))

    def she_is_told(self):
        self.clock.run(minutes=5)
        for way, texts in {
            "push": map(json.dumps, self.phone.pushes),
            "webhook": (request.body.decode() for request in self.receiver.at("/hook")),
            "mail": (f"{mail['Subject']} {mail.get_body('plain').get_content()}" for mail in self.mails),
        }.items():
            for text in texts:
                self.check(way, text)

    def leaks(self, *, merged=False):
        """The ways by which his words reached her."""
        self.he_writes_in_every_field()
        if merged:
            self.he_logs_in()
        self.he_moves()
        self.he_calls_every_route()
        self.she_is_told()
        self.she_calls_every_route()
        assert self.listened >= {"socket", "push", "webhook", "mail"}
        assert TEXT in self.carol.get(f"tables/{self.carols.id}/").text
        return self.found


def text_of(answer):
    """A workbook is a ZIP file."""
    content = answer.getvalue()
    if is_zipfile(BytesIO(content)):
        with ZipFile(BytesIO(content)) as archive:
            content = b" ".join(map(archive.read, archive.namelist()))
    return content.decode(errors="replace")


@pytest.fixture
def walk(schema, django_capture_on_commit_callbacks, monkeypatch, clock, receiver, phone_of, mail_server):
    return Walk(
        schema, django_capture_on_commit_callbacks, monkeypatch, clock, receiver, phone_of, mail_server
    )


@pytest.mark.parametrize("merged", [False, True])
def test_nothing_that_a_blocked_player_writes_or_chooses_reaches_the_blocker(walk, merged):
    assert walk.leaks(merged=merged) == set()


def test_the_walk_finds_what_would_leak(walk, monkeypatch):
    monkeypatch.setattr(appearance.Reader, "block_on", lambda *_: None)
    assert walk.leaks() >= {
        *("socket", "push", "webhook", "mail", "GET notices/", "GET tables/", "GET me/history/"),
        *("GET me/export/", "GET mutes/", "GET invites/{code}/", "GET watch/{code}/replay/"),
        *("GET tables/{id}/export/", "POST tables/{id}/resign/"),
        *("GET clubs/", "GET club-invites/{code}/", "GET clubs/{id}/members/", "GET clubs/{id}/feed/"),
        *("GET clubs/{id}/tables/", "GET clubs/{id}/requests/", "GET clubs/{id}/removals/"),
        *(
            f"GET tournaments/{{id}}/{end}"
            for end in ("", "tables/", "standings/", "standings.csv", "games.csv")
        ),
        *("GET clubs/{id}/tournaments/", "GET clubs/{id}/games.csv", "GET tournaments/{id}/games.xlsx"),
    }


def test_the_walk_finds_messages_that_would_get_through(walk, monkeypatch):
    for rule in ("blocked_with", "blocked_by"):
        monkeypatch.setattr(chat, rule, lambda _: set())
    ok(walk.alice.delete(f"mutes/{walk.bruno.id}/"), 204)
    assert walk.leaks() == {"socket", "GET tables/{id}/messages/"}
