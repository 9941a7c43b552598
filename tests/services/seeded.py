"""Makes games repeatable, in tests only: the product has no way to choose a seed.

`python -m tests.services.seeded FILE serve` is `tablee serve`, with the seed that FILE holds at each moment.
"""

import sys
from collections import Counter
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch


@contextmanager
def seeded_games(current_seed):
    """The deals, seatings, bots' moves and standing orders follow from the first line of `current_seed()`.

    Deals are counted for each whole text, so a second line lets two tests share a seed on one server.
    """
    from core.names import new_id
    from games.clubs.daily import dealing
    from games.clubs.tournaments import seating
    from games.clubs.tournaments.models import Entrant
    from games.tables.actions import lobby, stand_ins
    from games.tables.policies import RANDOM

    deals, chance, choose = Counter(), Random(0), stand_ins.think

    numbers = count()

    def digest(*parts):
        return sha256(" ".join(map(str, [current_seed().splitlines()[0], *parts])).encode()).digest()

    def new_seed():
        deals[text := current_seed()] += 1
        chance.seed(deal := digest(deals[text]))
        return deal

    def choose_by_position(game_id, level, situation, rng):
        """Workers think in any order, and sometimes twice, so they can't share one sequence of numbers."""
        if rng is RANDOM:
            rng = Random(digest(situation.seat, len(situation.events)))
        return choose(game_id, level, situation, rng)

    def chance_of_seating(tournament):
        return Random(digest("seating", tournament.number, tournament.round))

    def rising_id():
        """Where the clock stands still, entrants are in the order of their ids."""
        return f"{next(numbers):06x}{new_id()[6:]}"

    with (
        patch.object(Entrant._meta.pk, "get_default", rising_id),
        patch.object(seating, "new_chance", chance_of_seating),
        patch.object(lobby, "new_seed", new_seed),
        patch.object(dealing, "new_seed", new_seed),
        patch.object(stand_ins, "think", choose_by_position),
        patch.multiple(RANDOM, random=chance.random, getrandbits=chance.getrandbits),
    ):
        yield


if __name__ == "__main__":
    from config.cli import main, site

    with site.opened(with_database=False), seeded_games(Path(sys.argv[1]).read_text):
        main(sys.argv[2:])
