import json
from pathlib import Path

import msgspec
import pytest

from games.rules.mantis import Mantis
from games.rules.options import fill

GAME = Mantis()
VECTORS = json.loads((Path(__file__).parents[3] / "vectors/mantis.json").read_text())


def as_json(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_a_recorded_game_replays_exactly(vector):
    seats = vector["seats"]
    state, _ = GAME.start(seats, fill(GAME.options, vector["options"], seats), bytes.fromhex(vector["seed"]))
    for step in vector["steps"]:
        assert GAME.decision(state) == step["decision"]
        assert GAME.waiting_for(state) == step["waiting_for"]
        assert as_json(GAME.view(state, None)) == step["view"]
        for seat in range(seats):
            assert as_json(GAME.view(state, seat)) == step["view"] | step["private"][seat]
            assert as_json(GAME.legal_moves(state, seat)) == (
                step["legal_moves"] if seat == step["seat"] else []
            )
        state, _ = GAME.apply(state, step["seat"], GAME.read_move(step["move"]))
        state = GAME.load(GAME.dump(state))

    result = GAME.result(state)
    assert GAME.waiting_for(state) == []
    assert GAME.decision(state) == vector["steps"][-1]["decision"]
    assert as_json(GAME.view(state, None)) == vector["final_view"]
    assert {"scores": result.scores, "winners": result.winners} == vector["result"]
