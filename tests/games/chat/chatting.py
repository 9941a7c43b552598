from tests.people import ok


def say(party, seat, **said):
    return ok(party.post(seat, "messages", **said), 201)


def messages(party, seat):
    return ok(party.players[seat].get(f"tables/{party.id}/messages/"))["results"]


def heard(party, seat):
    """Oldest first, in English."""
    return [message["words"]["en"] for message in reversed(messages(party, seat))]


def told(player):
    return [notice for notice in ok(player.get("notices/"))["results"] if notice["kind"] == "message"]


def talk_in(pushes):
    return [push for push in pushes if push["type"] == "talk"]
