"""Claims seats and opens rescue links through the API."""

from games.rescue import tasks
from tests.people import ok


def claim(newcomer, party, seat):
    return ok(newcomer.post(f"invites/{party.row.invite_code}/claims/", seat=seat), 201)["id"]


def answer(player, party, claim_id, how="approve"):
    return player.post(f"tables/{party.id}/claims/{claim_id}/{how}/")


def status(newcomer, claim_id):
    return ok(newcomer.get(f"claims/{claim_id}/"))["status"]


def holder(party, seat):
    """Read with no request, which would be a sign of life."""
    return party.row.seats.get(number=seat).player_id


def wait(clock, **duration):
    clock.run(**duration)
    tasks.sweep()


def told(player):
    return [
        notice["title"].translate({0x2068: "", 0x2069: ""})
        for notice in ok(player.get("notices/"))["results"]
    ]


def take_back(player):
    (lost,) = ok(player.get("me/handovers/"))["results"]
    return player.post(f"me/handovers/{lost['id']}/take-back/")


def link_for(club, member, by=None):
    return ok((by or club.organiser).post(f"{club.path}members/{member.id}/rescue/"), 201)["code"]
