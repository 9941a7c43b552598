"""Each seat's chance to win a position, from the small networks that `make fit` makes."""

import json
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

from games.bots.mantis.features import features
from games.bots.mantis.position import Chances, Position

# A hidden unit: a weight for each feature, its bias, and its weight in a seat's strength.
Unit = tuple[list[float], float, float]


def judge(position: Position) -> Chances:
    if position.shares is not None:
        return position.shares
    units = _units("duel" if len(position.rows) == 2 else "crowd")
    strengths = [exp(_strength(units, inputs)) for inputs in features(position)]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def _strength(units: list[Unit], inputs: list[float]) -> float:
    strength = 0.0
    for weights, bias, weight in units:
        if (activation := sum(map(mul, weights, inputs), bias)) > 0:
            strength += activation * weight
    return strength


@cache
def _units(name: str) -> list[Unit]:
    units: list[Unit] = json.loads(Path(__file__).with_name(f"{name}.json").read_text())
    return units
