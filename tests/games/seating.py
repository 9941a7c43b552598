"""Sets tables up through the API, and runs the server's clock by hand."""

from datetime import timedelta

from django.utils import timezone

from games.models import Heartbeat, Table
from games.tables.actions import due_work, sweep
from tests.people import ok

NAMES = ("Léa", "Sam", "Noé", "Zoé", "Max", "Ada")


def sit_down(host, *others, game="mantis", bots=(), **chosen):
    """A table of these players and bots, started unless `seats` leaves some open."""
    chosen.setdefault("seats", 1 + len(others) + len(bots))
    table = ok(host.post("tables/", game=game, **chosen), 201)
    for other in others:
        ok(other.post(f"invites/{table['invite_code']}/accept/"))
    for level in bots:
        ok(host.post(f"tables/{table['id']}/bots/", level=level))
    return SeatedTable(table["id"], [host, *others])


class SeatedTable:
    """A table, and its players in seat order."""

    def __init__(self, table_id, players):
        self.id, self.players = table_id, players

    def seen_by(self, seat=0):
        return ok(self.players[seat].get(f"tables/{self.id}/"))

    def log(self, seat=0):
        return ok(self.players[seat].get(f"tables/{self.id}/log/"))["results"]

    def post(self, seat, route, /, **body):
        return self.players[seat].post(f"tables/{self.id}/{route}/", **body)

    @property
    def row(self):
        return Table.objects.get(id=self.id)

    @property
    def asked(self):
        return self.seen_by()["waiting_for"][0]

    def move(self, seat=None, pick=0):
        seat = self.asked if seat is None else seat
        table = self.seen_by(seat)
        return ok(self.post(seat, "moves", decision=table["decision"], move=table["legal_moves"][pick]))

    def play_rounds(self, rounds):
        """Until each seat that has not resigned has moved that many times."""
        left = {seat["seat"]: rounds for seat in self.seen_by()["seats"] if not seat["resigned"]}
        while max(left.values()) > 0:
            act_on_what_is_due()
            left[seat := self.asked] -= 1
            self.move(seat)
        return self

    def play_out(self):
        table = self.seen_by()
        while table["status"] == "playing":
            table = self.move(table["waiting_for"][0])
            if act_on_what_is_due():
                table = self.seen_by()
        return self.seen_by()


def act_on_what_is_due():
    """What the sweep and its tasks would do, until nothing is due. Returns whether anything was."""
    acted = False
    while due := sweep.claim_due():
        due_work.run(due)
        acted = True
    return acted


class Clock:
    """Moves time on, for a server that runs all along or one that is down."""

    def __init__(self, traveller):
        self.traveller = traveller
        self._beat()

    def run(self, **duration):
        end = timezone.now() + timedelta(**duration)
        while True:
            act_on_what_is_due()
            due = (
                Table.objects.filter(due_at__lt=end)
                .order_by("due_at")
                .values_list("due_at", flat=True)
                .first()
            )
            if timezone.now() >= end:
                return
            self.traveller.move_to(due or end)
            self._beat()

    def stay_down(self, **duration):
        self.traveller.shift(timedelta(**duration))

    def _beat(self):
        Heartbeat.objects.update_or_create(id=1, defaults={"at": timezone.now()})


def names(table):
    return [seat["name"] for seat in table["seats"]]


def answers(party):
    return [(entry["seat"], entry["by"]) for entry in party.log() if entry["kind"] == "move"]
