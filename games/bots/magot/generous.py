"""The easy bot: free with its coins, and fond of the wrong card."""

from random import Random

from games.bots import Situation
from games.bots.magot.mix import unseen_cards
from games.rules.game import Move
from games.rules.magot.moves import Play
from games.rules.magot.pieces import BEATS
from games.rules.magot.state import View

BLUNDERS = 0.8


def easy(situation: Situation[View], rng: Random) -> Move:
    """Playing at random would not do: at needle, leaf, stone that is nearly as good as anything."""
    view, legal = situation.view, situation.legal_moves
    if view.phase == "ante":
        return rng.choice(legal[len(legal) // 2 :])
    if view.phase != "play" or not view.hand or rng.random() > BLUNDERS:
        return rng.choice(legal)
    unseen = unseen_cards(situation)
    hand = rng.sample(view.hand, len(view.hand))
    if len(view.contenders) > 2:  # Numbers win, so the rarest object loses.
        return Play(min(hand, key=lambda card: unseen[card]))
    return Play(min(hand, key=lambda card: unseen[BEATS[card]] - unseen[BEATS[BEATS[card]]]))
