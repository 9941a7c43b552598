"""The medium bot: a sound mix of its cards."""

from collections import Counter
from random import Random

from games.bots import Situation
from games.rules.game import Move
from games.rules.magot.events import Dealt, Revealed
from games.rules.magot.moves import Play
from games.rules.magot.pieces import BEATS, CARDS, DECK, Card
from games.rules.magot.state import View


def medium(situation: Situation[View], rng: Random) -> Move:
    """Pays the cheapest ante. Mixes its cards, leaning to what does well against the unseen ones."""
    view, legal = situation.view, situation.legal_moves
    if view.phase == "ante" or len(legal) == 1:
        return legal[0]
    if view.hand is None:
        return rng.choice(legal)
    unseen = unseen_cards(situation)
    edges = {card: unseen[BEATS[card]] - unseen[BEATS[BEATS[card]]] for card in CARDS}
    weights = [unseen.total() + edges[card] for card in view.hand]
    return Play(rng.choices(view.hand, weights)[0])


def unseen_cards(situation: Situation[View]) -> Counter[Card]:
    """The cards that are neither in the seat's hand nor turned over since the last deal."""
    unseen = Counter(DECK) - Counter(situation.view.hand or ())
    for event in reversed(situation.events):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Revealed):
            unseen -= Counter(shown.card for shown in event.cards)
    return unseen
