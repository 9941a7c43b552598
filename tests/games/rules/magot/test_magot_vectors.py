import json
from pathlib import Path

import msgspec
import pytest

from games.rules.magot import Magot
from games.rules.options import fill

MAGOT = Magot()
VECTORS = json.loads((Path(__file__).parents[3] / "vectors" / "magot.json").read_text())


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_a_recorded_game_replays_exactly(vector):
    seats = vector["seats"]
    state, _ = MAGOT.start(
        seats, fill(MAGOT.options, vector["options"], seats), bytes.fromhex(vector["seed"])
    )
    for step in vector["steps"]:
        assert MAGOT.decision(state) == step["decision"]
        assert MAGOT.waiting_for(state) == step["waiting_for"]
        assert plain(MAGOT.view(state, None)) == step["view"]
        for seat in range(seats):
            assert plain(MAGOT.view(state, seat)) == step["view"] | step["private"][seat]
        assert plain(MAGOT.legal_moves(state, step["seat"])) == step["legal_moves"]
        state, _ = MAGOT.apply(MAGOT.load(MAGOT.dump(state)), step["seat"], MAGOT.read_move(step["move"]))
    assert plain(MAGOT.view(state, None)) == vector["final_view"]
    assert MAGOT.waiting_for(state) == []
    assert MAGOT.decision(state) == vector["steps"][-1]["decision"]
    assert plain(MAGOT.result(state)) == vector["result"] | {"reason": "bag_empty"}
