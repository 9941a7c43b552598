"""The course of a game. Each step adds its events to `announced`, and goes on until a seat is asked."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.game import Event, Move
from games.rules.magot import events
from games.rules.magot.moves import Ante, Pick, Play, TakeSide
from games.rules.magot.pieces import BAG, DECK, Card, Tokens, heap, in_order, leading, ways_to_pay
from games.rules.magot.state import Phase, State, with_item
from games.rules.options import Values

Item = TypeVar("Item")


def set_up(seats: int, options: Values, seed: bytes, announced: list[Event]) -> State:
    chance = Chance(seed)
    bag = tuple(chance.shuffled(BAG))
    highest = tuple(range(seats))
    while len(highest) > 1:
        throws = tuple(events.Throw(seat, chance.two_dice()) for seat in highest)
        best = max(sum(throw.dice) for throw in throws)
        highest = tuple(throw.seat for throw in throws if sum(throw.dice) == best)
        announced.append(events.RolledOff(throws, highest))
    state = State(
        by_chance=options["mode"] == "chance",
        keep_cards=seats == 2 and bool(options["keep_cards"]),
        play_off=bool(options["play_off"]),
        seed=seed,
        counter=chance.counter,
        bag=bag,
        purses=((),) * seats,
        hands=((),) * seats,
        roller=highest[0],
    )
    return _roll(state, announced)


def answer(state: State, seat: int, move: Move, announced: list[Event]) -> State:
    state = replace(state, waiting=_without(state.waiting, [seat]))
    if isinstance(move, Ante):
        announced.append(events.Anted(seat, move.tokens, asked=True))
        state = _pay(state, seat, move.tokens)
        return state if state.waiting else _open_contest(state, announced)
    assert isinstance(move, TakeSide | Play | Pick)
    state = replace(state, answers=with_item(state.answers, seat, move))
    if isinstance(move, Pick):
        announced.append(events.Picked(seat, move.slot))
    if state.waiting:
        return state
    return (
        _show_sides(state, announced) if isinstance(move, TakeSide) else _reveal(state, announced, asked=True)
    )


def over(state: State) -> State:
    return replace(state, phase="over", due=0, contenders=(), waiting=(), answers=(None,) * len(state.seats))


def _next_round(state: State, announced: list[Event]) -> State:
    if state.bag or (state.play_off and state.loot):
        return _roll(replace(state, roller=(state.roller + 1) % len(state.seats)), announced)
    announced.append(events.Ended(unclaimed=state.loot))
    return over(state)


def _roll(state: State, announced: list[Event]) -> State:
    chance = Chance(state.seed, state.counter)
    dice = chance.two_dice()
    due = min(sum(dice), len(state.bag))
    state = replace(
        state,
        counter=chance.counter,
        round=state.round + 1,
        dice=dice,
        due=due,
        ties=0,
        contenders=state.seats,
    )
    if not state.keep_cards:
        state = replace(state, hands=((),) * len(state.seats), slots=())
    announced.append(events.Rolled(state.round, state.roller, dice, due, gathered=not state.keep_cards))
    return _ante(state, announced) if dice[0] == dice[1] else _open_contest(state, announced)


def _ante(state: State, announced: list[Event]) -> State:
    choosing = []
    for seat in state.seats:
        ways = ways_to_pay(state.purses[seat], state.dice[0])
        if len(ways) > 1:
            choosing.append(seat)
        elif ways[0]:
            announced.append(events.Anted(seat, ways[0], asked=False))
            state = _pay(state, seat, ways[0])
    return _ask(state, "ante", choosing) if choosing else _open_contest(state, announced)


def _open_contest(state: State, announced: list[Event]) -> State:
    if not any(state.hands) and not any(state.slots):
        state = _deal(state, announced)
    if state.by_chance and len(state.seats) > 2:
        return _ask(state, "side", state.seats)
    return _exchange(state, announced)


def _deal(state: State, announced: list[Event]) -> State:
    chance = Chance(state.seed, state.counter)
    cards = chance.shuffled(DECK)
    if state.by_chance:
        announced.append(events.Dealt(each=None))
        return replace(state, counter=chance.counter, slots=tuple(cards))
    each = len(DECK) // len(state.seats)
    announced.append(events.Dealt(each))
    hands = tuple(in_order(cards[seat * each : (seat + 1) * each]) for seat in state.seats)
    return replace(state, counter=chance.counter, hands=hands)


def _show_sides(state: State, announced: list[Event]) -> State:
    sides = tuple(answer.side for answer in state.answers if isinstance(answer, TakeSide))
    contenders = tuple(seat for seat in state.seats if 2 * sides.count(sides[seat]) >= len(sides))
    announced.append(events.SidesShown(sides, contenders))
    return _exchange(replace(state, contenders=contenders), announced)


def _exchange(state: State, announced: list[Event]) -> State:
    if state.by_chance:
        return _ask(state, "pick", state.contenders)
    # Contenders have all played the same exchanges, so they reach their last card together.
    if len(state.hands[state.contenders[0]]) > 1:
        return _ask(state, "play", state.contenders)
    last = tuple(Play(state.hands[seat][0]) if seat in state.contenders else None for seat in state.seats)
    return _reveal(replace(state, answers=last), announced, asked=False)


def _reveal(state: State, announced: list[Event], asked: bool) -> State:
    shown = []
    hands, slots = list(state.hands), list(state.slots)
    for seat, choice in enumerate(state.answers):
        if isinstance(choice, Play):
            shown.append(events.Shown(seat, choice.card, None))
            hands[seat] = _without(hands[seat], [choice.card])
        elif isinstance(choice, Pick):
            card: Card | None = slots[choice.slot]
            assert card
            shown.append(events.Shown(seat, card, choice.slot))
            slots[choice.slot] = None
    objects, why = leading([one.card for one in shown])
    leaders = tuple(one.seat for one in shown if one.card in objects)
    announced.append(events.Revealed(tuple(shown), objects, leaders, why, asked))
    state = replace(state, hands=tuple(hands), slots=tuple(slots), contenders=leaders)
    return _win(state, leaders[0], announced) if len(leaders) == 1 else _tie(state, announced)


def _win(state: State, seat: int, announced: list[Event]) -> State:
    state, drawn = _draw_due(state)
    announced.append(events.Won(seat, drawn, state.loot))
    purses = with_item(state.purses, seat, heap(state.purses[seat], state.loot))
    return _next_round(replace(state, purses=purses, loot=()), announced)


def _tie(state: State, announced: list[Event]) -> State:
    leaders = state.contenders
    payments = tuple(events.Payment(seat, state.purses[seat][-1]) for seat in leaders if state.purses[seat])
    for payment in payments:
        state = _pay(state, payment.seat, (payment.token,))
    again = len(state.full_slots) >= len(leaders) or all(state.hands[seat] for seat in leaders)
    announced.append(events.Tied(leaders, payments, again))
    if again:
        return _exchange(replace(state, ties=state.ties + 1), announced)
    state, drawn = _draw_due(state)
    announced.append(events.CarriedOver(drawn, state.loot))
    return _next_round(state, announced)


def _ask(state: State, phase: Phase, seats: Iterable[int]) -> State:
    nobody = (None,) * len(state.seats)
    return replace(state, phase=phase, decision=state.decision + 1, waiting=tuple(seats), answers=nobody)


def _pay(state: State, seat: int, tokens: Tokens) -> State:
    purses = with_item(state.purses, seat, _without(state.purses[seat], tokens))
    return replace(state, purses=purses, loot=heap(state.loot, tokens))


def _draw_due(state: State) -> tuple[State, Tokens]:
    drawn = state.bag[: state.due]
    return replace(state, bag=state.bag[state.due :], loot=heap(state.loot, drawn)), drawn


def _without(items: tuple[Item, ...], removed: Iterable[Item]) -> tuple[Item, ...]:
    left = list(items)
    for item in removed:
        left.remove(item)
    return tuple(left)
