import json
from pathlib import Path

from games.rules.chance import Chance, seed_hash

VECTOR = json.loads((Path(__file__).parents[2] / "vectors/chance.json").read_text())
SEED = bytes.fromhex(VECTOR["seed"])


def test_the_seed_has_its_recorded_hash():
    assert seed_hash(SEED) == VECTOR["seed_hash"]


def test_numbers_come_as_recorded():
    chance = Chance(SEED)
    assert [chance.below(1000) for _ in VECTOR["below_1000"]] == VECTOR["below_1000"]


def test_a_shuffle_comes_as_recorded():
    assert Chance(SEED).shuffled(range(10)) == VECTOR["shuffle_0_to_9"]


def test_dice_come_as_recorded():
    chance = Chance(SEED)
    assert [list(chance.two_dice()) for _ in VECTOR["two_dice"]] == VECTOR["two_dice"]
