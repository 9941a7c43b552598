"""Real players and tables for generated requests, because a made-up id only gets a 404."""

import json
import os
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings

from tests.services.client import Player, play, start_table

SCHEMA_FILE = Path(__file__).parents[2] / "frontend/openapi.json"
SCHEMA = json.loads(SCHEMA_FILE.read_text())
# `make fuzz` sets it, and then each run tries other inputs.
DEPTH = int(os.environ.get("FUZZ_DEPTH", "0"))


def examples(number):
    return settings(
        max_examples=number * (DEPTH or 1),
        derandomize=not DEPTH,
        database=None,
        phases=[Phase.explicit, Phase.generate],  # Shrinking against a real server takes many minutes.
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class SampleData:
    def __init__(self, server):
        self.me, self.friend = Player.guest(server), Player.guest(server, "Noé")
        self.friend.post("friends/", player_id=self.me.id)
        self.me.post("friends/", player_id=self.friend.id)

    def tables(self):
        """Of each game, one in play and one over; and a lobby."""
        me, ids = self.me, []
        for game in ("mantis", "magot"):
            ids += [
                start_table(me, self.friend, game=game, allow_text=True),
                start_table(me, game=game, bots=1),
            ]
            play(ids[-1], [me], 1)
            me.post(f"tables/{ids[-1]}/resign/")
        return [*ids, me.post("tables/", game="magot", seats=4, auto_start=False)["id"]]

    def club(self):
        club = self.me.post("clubs/", name="Les Martin")
        self.friend.post(f"club-invites/{club['invite_code']}/accept/")
        return club["id"]

    def tournament(self):
        made = self.me.post(f"clubs/{self.club()}/tournaments/", format="night", game="mantis")
        for player in (self.me, self.friend):
            player.post(f"tournaments/{made['id']}/join/")
        return made["id"]

    def names_for(self, path):
        """The true values of the first parameter of that path."""
        me, friend = self.me, self.friend
        match path.split("/")[3]:
            case "tables":
                return self.tables()
            case "clubs":
                return [self.club()]
            case "tournaments":
                return [self.tournament()]
            case "watch":
                return [me.post(f"tables/{table}/watch-link/")["watch_code"] for table in self.tables()[:4]]
            case "invites":
                return [friend.post("tables/", game="mantis", seats=3)["invite_code"]]
            case "invitations":
                lobby = friend.post("tables/", game="mantis", seats=3)
                friend.post(f"tables/{lobby['id']}/invitations/", player_id=me.id)
                return [invitation["id"] for invitation in me.get("invitations/")["results"]]
            case "friend-links":
                return [friend.get("me/friend-link/")["code"]]
            case "me":
                return [me.post("me/tokens/", label="script")["device"]["id"]]
        return [friend.id]
