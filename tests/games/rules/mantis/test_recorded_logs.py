"""The app's tests replay these logs, so they must be what the rules announce today.

To rewrite them: `python -m tests.games.rules.mantis.test_recorded_logs`.
"""

from pathlib import Path
from random import Random

import msgspec

from games.bots import situation_of
from games.bots.mantis import medium
from games.rules.mantis import Mantis
from games.rules.options import fill

GAME = Mantis()
LOGS = Path(__file__).parents[3] / "vectors/mantis-logs.json"
TABLES = [
    (2, {"steal_again": True}),
    (4, {"secret_card": True, "steal_penalty": True, "colour_cap": 3}),
]


def record(seats, chosen):
    rng = Random(seats)
    seed, options = rng.randbytes(32), fill(GAME.options, chosen, seats)
    state, events = GAME.start(seats, options, seed)
    steps = [{"seat": None, "move": None, "events": events, "view": GAME.view(state, None)}]
    while waiting := GAME.waiting_for(state):
        seat = waiting[0]
        move = medium(situation_of(GAME, state, seat, options, []), rng)
        state, events = GAME.apply(state, seat, move)
        steps.append({"seat": seat, "move": move, "events": events, "view": GAME.view(state, None)})
    return {
        "seed": seed.hex(),
        "seats": seats,
        "options": options,
        "result": GAME.result(state),
        "steps": steps,
    }


def recorded():
    text = msgspec.json.encode([record(*table) for table in TABLES]).decode()
    return text.replace('{"seat":', '\n{"seat":') + "\n"


def test_the_logs_that_the_app_replays_are_up_to_date():
    assert LOGS.read_text() == recorded()


def test_the_logs_hold_every_kind_of_event():
    for kind in GAME.event_type.__args__:
        assert f'"type":"{kind.__struct_config__.tag}"' in LOGS.read_text()


if __name__ == "__main__":
    LOGS.write_text(recorded())
