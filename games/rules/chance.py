"""All chance in a game: one seed and one counter, so that anyone can redo it."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")

SEED_BYTES = 32


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Chance:
    """A cursor on a seed's stream. A state that draws again later stores `counter`."""

    def __init__(self, seed: bytes, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter

    def below(self, n: int) -> int:
        digest = hmac.digest(self.seed, self.counter.to_bytes(8, "big"), "sha256")
        self.counter += 1
        return int.from_bytes(digest, "big") % n

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = list(items)
        for i in range(len(order) - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return order

    def two_dice(self) -> tuple[int, int]:
        return self.below(6) + 1, self.below(6) + 1
