"""Three friends play for three weeks. The diary of all that they did, and were told, is in three_weeks/.

Léa, in Paris, gets pushes in French, and has quiet hours. Sam, in London, has a webhook, and takes a
holiday. Noé, in Montréal, gets e-mails, and forgets the game for some days. The server is stopped twice,
and summer time starts on 14 March in Canada and on 28 March in Europe.
"""

from datetime import UTC, datetime, time, timedelta
from functools import partial
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.core.cache import cache
from django.utils import timezone

from tests.accounts.notices.fixtures import give_address, set_profile
from tests.games.seating import sit_down
from tests.people import ok

NAMES = ("Léa", "Noé", "Sam")
LEA, NOE, SAM = range(3)
ZONES = tuple(map(ZoneInfo, ("Europe/Paris", "America/Montreal", "Europe/London")))
HABITS = (time(8, 30), time(12, 0), time(23, 0))  # When each looks at the game, by their own clock.


def utc(moment):
    return datetime.fromisoformat(f"2027-{moment}").replace(tzinfo=UTC)


START = utc("03-13 12:00")
HOLIDAY = utc("03-17 12:00"), utc("03-27 12:00")
FORGOTTEN = utc("03-30 00:00"), utc("04-04 00:00")


class Story:
    def __init__(self, party, clock, mailboxes):
        self.party, self.clock, self.mailboxes = party, clock, mailboxes
        self.lines, self.told, self.choices = [], [[], [], []], Random(1)
        clock.after_delivery = self.open_mailboxes

    def note(self, seat, text):
        """At the time on that player's wall."""
        now = timezone.now().astimezone(UTC if seat is None else ZONES[seat])
        self.lines.append(f"{now:%d %b %H:%M %Z}".ljust(18) + text)

    def open_mailboxes(self):
        for seat, mailbox in enumerate(self.mailboxes):
            for title, body in mailbox(len(self.told[seat])):
                self.told[seat].append((timezone.now(), title))
                self.note(seat, f"  -> {NAMES[seat]}: {title} | {body}")

    def visit(self, seat):
        now, party = timezone.now(), self.party
        if (seat == SAM and HOLIDAY[0] < now < HOLIDAY[1]) or (
            seat == NOE and FORGOTTEN[0] < now < FORGOTTEN[1]
        ):
            return
        table = party.seen_by(seat)
        if table["status"] == "playing" and table["seats"][seat]["autopilot"]:
            table = ok(party.post(seat, "autopilot", on=False))
            self.note(seat, f"{NAMES[seat]} takes the seat back")
        while table["legal_moves"]:
            table = party.move(seat, self.choices.randrange(len(table["legal_moves"])))
            self.note(seat, f"{NAMES[seat]} plays")
        ok(party.post(seat, "seen", seq=table["seq"]), 204)

    def leave(self):
        ok(self.party.players[SAM].put("me/away/", until=HOLIDAY[1].isoformat()))
        self.note(SAM, "Sam leaves for ten days")

    def nudge(self):
        ok(self.party.post(LEA, "nudge"))
        self.note(LEA, "Léa nudges")

    def restart(self, hours):
        self.note(None, f"The server is down for {hours} hours")
        self.clock.stay_down(hours=hours)
        cache.clear()  # All that a process remembers.

    def play(self):
        days = [START.date() + timedelta(days) for days in range(32)]
        events = [
            *(
                (datetime.combine(d, HABITS[n], ZONES[n]), partial(self.visit, n))
                for d in days
                for n in range(3)
            ),
            (HOLIDAY[0], self.leave),
            (utc("03-15 16:00:01"), partial(self.restart, 3)),  # Noé has just played: nothing is sent yet.
            (utc("03-31 02:00"), partial(self.restart, 2)),
            (utc("03-30 18:00"), self.nudge),
        ]
        for moment, happen in sorted(events, key=lambda event: event[0]):
            if moment > START:
                self.clock.run_until(moment)
                happen()


def title_and_body(letter):
    return letter["title"], letter["body"]


def subject_and_first_line(mail):
    return mail["Subject"].strip(), mail.get_body(["plain"]).get_content().splitlines()[0]


@pytest.mark.parametrize(("game", "seed"), [("mantis", 1), ("magot", 1)])
def test_each_player_gets_exactly_these_notices(
    game, seed, deal, guest, clock, phone_of, receiver, mail_server, tmp_path
):
    clock.run_until(START)
    lea, noe, sam = players = [guest(name) for name in NAMES]
    for player, zone, language in zip(players, ZONES, ("fr", "en", "en"), strict=True):
        set_profile(player, time_zone=zone.key, language=language)
    phone = phone_of(lea)
    ok(lea.patch("notices/settings/", quiet_hours={"start": "22:00", "end": "08:00"}))
    give_address(noe, "noe@example.org")
    ok(sam.put("notices/webhook/", url=f"{receiver.url}/sam"))
    mailboxes = (
        lambda after: [title_and_body(phone.decrypt(sent.body)) for sent in phone.requests[after:]],
        lambda after: [subject_and_first_line(mail) for mail in mail_server.mails[after:]],
        lambda after: [title_and_body(sent.json["data"]) for sent in receiver.at("/sam")[after:]],
    )
    deal(seed)
    story = Story(sit_down(*players, game=game, turn_seconds=86400), clock, mailboxes)
    story.play()
    diary = tmp_path / f"{game}.txt"
    diary.write_text("\n".join([*story.lines, ""]), "utf-8")

    assert story.party.row.finished_at - START > timedelta(weeks=3)
    leas_hours = [moment.astimezone(ZONES[LEA]) for moment, _ in story.told[LEA]]
    assert all(8 <= moment.hour < 22 for moment in leas_hours)
    assert {moment.tzname() for moment in leas_hours if moment.time() == time(8)} == {"CET", "CEST"}
    assert not [title for moment, title in story.told[SAM] if HOLIDAY[0] < moment < HOLIDAY[1]]
    expected = Path(__file__).parent / "three_weeks" / diary.name
    assert story.lines == expected.read_text("utf-8").splitlines(), f"What happened is in {diary}"
