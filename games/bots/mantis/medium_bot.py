"""The medium bot: the best expected gain of cards this turn, from the view alone."""

from random import Random

from games.bots import Situation
from games.rules.game import Move
from games.rules.mantis.cards import Colour
from games.rules.mantis.moves import Give, Steal
from games.rules.mantis.state import View


def medium(situation: Situation[View], rng: Random) -> Move:
    """At equal gain it scores rather than steals, since a pile is safe."""
    row = situation.view.rows[situation.seat]

    def worth(move: Move) -> tuple[int, bool]:
        if isinstance(move, Give):
            return -row[move.colour], False
        target = move.target if isinstance(move, Steal) else situation.seat
        gains = (gain(situation, target, face) for face in situation.view.top_back or ())
        return sum(gains), target == situation.seat

    worths = {move: worth(move) for move in situation.legal_moves}
    best = max(worths.values())
    return rng.choice([move for move, value in worths.items() if value == best])


def gain(situation: Situation[View], target: int, face: Colour) -> int:
    """The cards banked or stolen if `face` is turned over on the row of `target`; -1 for a penalty."""
    view, seat = situation.view, situation.seat
    cap = situation.options["colour_cap"]
    room = None if cap is None else int(cap) - view.piles[seat].get(face, 0)
    if room == 0:
        return 0
    matched = view.rows[target].get(face, 0)
    if not matched:
        return -1 if target != seat and situation.options["steal_penalty"] and view.rows[seat] else 0
    return min(matched + 1, room) if room and target == seat else matched + 1
