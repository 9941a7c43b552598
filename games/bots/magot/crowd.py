"""Three or four players: hands are hidden, so each rival's card is taken to be any of those not seen."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from games.bots.magot.duel import Hand, held, without
from games.bots.magot.money import Chances, Money, blend
from games.rules.magot.pieces import CARDS, leading

Seats = tuple[int, ...]


def solve_round(money: Money, seat: int, contenders: Seats, hand: Hand, unseen: Hand) -> list[Chances]:
    """What follows from each object in `hand`, if the seat goes on to play its best after every tie."""

    @cache
    def tied(money: Money, leaders: Seats, hand: Hand, unseen: Hand) -> Chances:
        if seat in leaders and any(hand):
            return max(options(money, leaders, hand, unseen), key=lambda chances: chances[seat])
        return settled(money, leaders if any(hand) else ())

    @cache
    def settled(money: Money, contenders: Seats) -> Chances:
        """The round goes to any of `contenders`, or to nobody if there are none."""
        winners = contenders or (None,)
        return blend((1 / len(winners), money.after_round(winner)) for winner in winners)

    after_tie = cache(Money.after_tie)

    def options(money: Money, contenders: Seats, hand: Hand, unseen: Hand) -> Iterator[Chances]:
        place = contenders.index(seat)
        for card in held(hand):
            outcomes, kept = [], without(hand, card)
            for chance, theirs, left in draws(unseen, len(contenders) - 1):
                leaders = tuple(contenders[i] for i in lead((*theirs[:place], card, *theirs[place:])))
                if len(leaders) == 1:
                    outcomes.append((chance, settled(money, leaders)))
                else:
                    outcomes.append((chance, tied(after_tie(money, leaders), leaders, kept, left)))
            yield blend(outcomes)

    return list(options(money, contenders, hand, unseen))


@cache
def draws(unseen: Hand, count: int) -> list[tuple[float, tuple[int, ...], Hand]]:
    """Each way to draw `count` cards in order: its chance, the cards, and what it leaves."""
    ways = []
    for cards in product(range(len(CARDS)), repeat=count):
        chance, left = 1.0, unseen
        for card in cards:
            chance, left = chance * max(left[card], 0) / sum(left), without(left, card)
        if chance:
            ways.append((chance, cards, left))
    return ways


@cache
def lead(played: tuple[int, ...]) -> Seats:
    """The places in `played` of the cards that lead."""
    objects, _ = leading([CARDS[card] for card in played])
    return tuple(place for place, card in enumerate(played) if CARDS[card] in objects)
