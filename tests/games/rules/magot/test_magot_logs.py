"""The app's tests read whole games as the rules tell them. Run this file as a script to record them again."""

import json
from pathlib import Path
from random import Random

import msgspec

from games.rules.magot import Magot
from games.rules.options import fill

MAGOT = Magot()
LOGS = Path(__file__).parents[3] / "vectors" / "magot-logs.json"
# Numbered so that between them they hold every kind of event, a second roll-off and an unclaimed loot.
TABLES = [(2, "strategy", 244), (4, "strategy", 56), (2, "chance", 349), (3, "chance", 255)]


def record(seats, mode, number):
    """A random game: its entries, each with seat 0's view after it."""
    rng = Random(number)
    seed, options = rng.randbytes(32), fill(MAGOT.options, {"mode": mode}, seats)
    state, events = MAGOT.start(seats, options, seed)
    start = {"kind": "start", "decision": None, "seat": None, "move": None, "events": events}
    entries = [start | {"view": MAGOT.view(state, 0)}]
    while waiting := MAGOT.waiting_for(state):
        decision, seat = MAGOT.decision(state), rng.choice(waiting)
        move = rng.choice(MAGOT.legal_moves(state, seat))
        state, events = MAGOT.apply(state, seat, move)
        entry = {"kind": "move", "decision": decision, "seat": seat, "move": move, "events": events}
        entries.append(entry | {"view": MAGOT.view(state, 0)})
    return {"seed": seed.hex(), "seats": seats, "options": options, "entries": entries}


def recorded():
    return msgspec.json.encode([record(*table) for table in TABLES])


def test_the_games_that_the_app_is_tested_on_are_what_the_rules_tell():
    assert json.loads(LOGS.read_text()) == json.loads(recorded())


if __name__ == "__main__":
    LOGS.write_bytes(recorded() + b"\n")
