"""Draws again all that a seat can't see."""

from random import Random

from msgspec.structs import replace

from games.rules.mantis.cards import CARDS
from games.rules.mantis.state import State


def redraw(state: State, viewer: int | None, rng: Random) -> State:
    hidden = [] if state.over else [seat for seat in range(len(state.secrets)) if seat != viewer]
    # Sorted, so that the outcome does not depend on the true order.
    unseen = sorted([*state.deck, *(state.secrets[seat] for seat in hidden)])
    while True:
        pool = unseen.copy()
        secrets = bytearray(state.secrets)
        for seat in hidden:
            secrets[seat] = _take_same_back(pool, state.secrets[seat], rng)
        top = [_take_same_back(pool, state.deck[0], rng)] if state.deck and not state.over else []
        rng.shuffle(pool)
        drawn = replace(state, deck=bytes(top + pool), secrets=bytes(secrets))
        # A rival who plays on at the target has shown that their mission is not met.
        if not any(drawn.has_won(seat) for seat in hidden):
            return drawn


def _take_same_back(pool: list[int], card: int, rng: Random) -> int:
    """Takes from `pool` any card with the same back as `card`."""
    back = CARDS[card].back
    sister = rng.choice([other for other in pool if CARDS[other].back == back])
    pool.remove(sister)
    return sister
