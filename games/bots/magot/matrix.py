"""Equilibria of zero-sum games of at most three choices a side."""

from collections.abc import Sequence
from typing import NamedTuple

TINY = 1e-12


class Equilibrium(NamedTuple):
    value: float
    rows: list[float]
    columns: list[float]


def solve(payoffs: Sequence[Sequence[float]]) -> Equilibrium:
    """The row player gains the payoff. By the simplex method, with Bland's rule against cycling."""
    height, width = len(payoffs), len(payoffs[0])
    low = min(map(min, payoffs))
    span = max(map(max, payoffs)) - low
    if span < TINY:
        return Equilibrium(low, [1 / height] * height, [1 / width] * width)
    tableau = [
        [*((payoff - low) / span + 1 for payoff in row), *(float(i == j) for j in range(height)), 1.0]
        for i, row in enumerate(payoffs)
    ]
    tableau.append([-1.0] * width + [0.0] * (height + 1))
    basis = list(range(width, width + height))
    while (entering := next((j for j, cost in enumerate(tableau[-1]) if cost < -TINY), None)) is not None:
        ratios = [
            (row[-1] / row[entering], basis[i], i)
            for i, row in enumerate(tableau[:-1])
            if row[entering] > TINY
        ]
        leaving = min(ratios)[2]
        pivot = [cell / tableau[leaving][entering] for cell in tableau[leaving]]
        tableau = [
            [cell - row[entering] * by for cell, by in zip(row, pivot, strict=True)] for row in tableau
        ]
        tableau[leaving], basis[leaving] = pivot, entering
    total = tableau[-1][-1]
    rows = [max(cost, 0) / total for cost in tableau[-1][width:-1]]
    columns = [max(tableau[basis.index(j)][-1], 0) / total if j in basis else 0.0 for j in range(width)]
    return Equilibrium(low + (1 / total - 1) * span, rows, columns)
