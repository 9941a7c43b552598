"""Ways that a person might play, to try against the bots."""

from games.bots.magot.medium_bot import unseen_cards
from games.rules.magot.events import Revealed
from games.rules.magot.moves import Play
from games.rules.magot.pieces import BEATS
from games.rules.mantis.moves import Give
from tests.games.playing import at_random


def child(situation, rng):
    """Mantis: goes to the row with most of the back's colours, and slips one time in five."""
    view, legal = situation.view, situation.legal_moves
    if isinstance(legal[0], Give) or rng.random() < 0.2:
        return rng.choice(legal)
    rows = {move: view.rows[getattr(move, "target", situation.seat)] for move in legal}
    return max(legal, key=lambda move: sum(colour in rows[move] for colour in view.top_back))


def with_cards(prefer):
    """Magot: pays the cheapest ante, and plays the object that it prefers if it holds one."""

    def strategy(situation, rng):
        if situation.view.phase == "ante":
            return situation.legal_moves[0]
        move = Play(prefer(situation, rng)) if situation.view.phase == "play" else None
        return move if move in situation.legal_moves else at_random(situation, rng)

    return strategy


def beat_the_last(situation, rng):
    shown = [one for event in situation.events if isinstance(event, Revealed) for one in event.cards]
    theirs = [one.card for one in shown if one.seat != situation.seat]
    return BEATS[BEATS[theirs[-1]]] if theirs else None


def best_reply(situation, rng):
    unseen, hand = unseen_cards(situation), situation.view.hand
    return max(rng.sample(hand, len(hand)), key=lambda card: unseen[BEATS[card]] - unseen[BEATS[BEATS[card]]])


STRATEGIES = {
    "child": child,
    "random": at_random,
    "random object": with_cards(lambda situation, rng: None),
    "random card": with_cards(lambda situation, rng: rng.choice(situation.view.hand)),
    "always needle": with_cards(lambda situation, rng: "needle"),
    "beat the last card": with_cards(beat_the_last),
    "best reply to the hand": with_cards(best_reply),
}
