"""Each figure and reason, against a count that turns every possible card over by the real rules."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from django.utils import translation
from msgspec.structs import replace

from games import bots
from games.analysis.lessons import Choice
from games.analysis.wording import put_in_words
from games.rules.mantis import events
from games.rules.mantis.cards import CARDS
from games.rules.mantis.moves import Give, Score, Steal
from games.rules.options import fill
from games.rules.registry import GAMES
from games.rules.text import Reader
from tests.games.playing import at_random, level, play

GAME = GAMES["mantis"]
NAMES = ["Léa", "Sam", "Noé", "Zoé"]
TABLES = [
    (2, {}),
    (2, {"short": True, "steal_penalty": True}),
    (2, {"colour_cap": 3, "secret_card": True}),
    (3, {"colour_cap": 3, "secret_card": True, "steal_penalty": True}),
    (4, {"short": True}),
]


class Turned(NamedTuple):
    cards: int
    state: object
    events: list

    def has(self, *kinds):
        return any(isinstance(event, kinds) for event in self.events)


def turn(state, move, card):
    after, told = GAME.apply(replace(state, deck=bytes([card]) + state.deck[1:]), state.turn, move)
    cards = sum(event.count for event in told if isinstance(event, events.Scored | events.Stole))
    return Turned(cards, after, told)


def outcomes(state, move, seen_too=False):
    """By face, for each card with the top card's back that is hidden from the mover."""
    hidden = {*state.deck, *(card for seat, card in enumerate(state.secrets) if seat != state.turn)}
    alike = [card for card in range(len(CARDS)) if CARDS[card].back == CARDS[state.deck[0]].back]
    return {CARDS[card].face: turn(state, move, card) for card in alike if seen_too or card in hidden}


def gains(state, move, seen_too=False):
    return {face: one.cards for face, one in outcomes(state, move, seen_too).items() if one.cards}


def count(state, move, holds):
    return sum(map(holds, outcomes(state, move).values()))


def a_card_of(colour):
    return next(index for index, card in enumerate(CARDS) if card.face == colour)


def mission_lacks(state, colour):
    return CARDS[state.secrets[state.turn]].face == colour and not state.mission_met(state.turn)


def check_reason_of_a_turn(kind, said, state, better, worse):
    seat, ours, theirs = state.turn, gains(state, better), gains(state, worse)
    faces = len(outcomes(state, better))
    assert said.get("faces", faces) == faces
    match kind:
        case "wins_now":
            wins = [
                count(state, move, lambda one: one.state.over and GAME.result(one.state).winners == [seat])
                for move in (better, worse)
            ]
            assert said["hits"] == wins[0] > wins[1]
        case "stops_rival":
            rival = said["rival"]
            assert better == Steal(rival)
            for colour in said["colours"]:
                scored = turn(replace(state, turn=rival), Score(), a_card_of(colour)).state
                assert GAME.scores(state)[rival] < state.target <= GAME.scores(scored)[rival]
                assert colour not in outcomes(state, better)[colour].state.rows[rival]
        case "cap":
            free = gains(replace(state, colour_cap=None), worse)
            assert said["colours"] == [face for face in free if free[face] > theirs.get(face, 0)] != []
            assert said["cap"] == state.colour_cap
            assert sum(ours.values()) >= max(sum(theirs.values()), 1)
        case "ruled_out":
            by_the_back = gains(state, worse, seen_too=True)
            assert said["colours"] == [face for face in by_the_back if face not in theirs] != []
            assert len(by_the_back) >= len(gains(state, better, seen_too=True))
            assert len(ours) > len(theirs)
        case "more_faces":
            assert said["hits"] == len(ours) > len(theirs) == said["other"]
        case "mission":
            (colour,) = said["colours"]
            assert mission_lacks(state, colour)
            assert colour in ours.keys() - theirs.keys()
        case "more_cards" | "bigger_prize":
            assert said["most"] == max(ours.values()) > max(theirs.values()) == said["other"]
            assert sum(ours.values()) > sum(theirs.values())
            assert len(ours) == len(theirs) if kind == "more_cards" else len(ours) < len(theirs)
        case "protects":
            (colour,) = said["colours"]
            banked = outcomes(state, better)[colour].state.piles[seat][colour] - state.piles[seat].get(
                colour, 0
            )
            assert banked >= said["count"] == state.rows[seat][colour] >= 3
        case "banks":
            assert count(state, better, lambda one: one.has(events.Scored))
            assert count(state, worse, lambda one: one.has(events.Stole))
        case "penalty":
            paid = [
                count(state, move, lambda one: one.has(events.Owes, events.Gave)) for move in (better, worse)
            ]
            assert paid[0] < paid[1] == said["hits"]
        case "feeds_leader":
            scores = GAME.scores(state)
            assert worse == Steal(said["rival"])
            assert scores[said["rival"]] == max(scores) > sorted(scores)[-2]
            assert said["hits"] == count(state, worse, lambda one: one.has(events.Missed)) > 0
        case "keeps_card":
            assert (better, worse) == (Score(), Steal(said["rival"]))
            assert all(count(state, move, lambda one: one.has(events.Missed)) for move in (better, worse))
        case _:
            pytest.fail(f"Nothing checks {kind}")


def check_reason_of_a_gift(kind, said, state, better, worse):
    seat, rival, colour = state.turn, state.owed_to, worse.colour
    good, bad = (GAME.apply(state, seat, move)[0].rows for move in (better, worse))
    assert said["colours"] == [colour]
    match kind:
        case "gives_mission":
            assert mission_lacks(state, colour)
        case "grows_stack":
            assert (said["rival"], said["count"]) == (rival, bad[rival][colour])
            assert bad[rival][colour] > good[rival][better.colour]
        case "loses_colour":
            assert len(bad[seat]) == len(good[seat]) - 1
        case "breaks_stack":
            assert said["count"] == good[seat][colour] > state.rows[seat][better.colour]
        case _:
            pytest.fail(f"Nothing checks {kind}")


def choice_at(state, step, options):
    return Choice("mantis", 1, bots.situation_of(GAME, state, step.seat, options, step.events), set())


@pytest.fixture(scope="module")
def lessons():
    """For every legal move of some seeded games: its step, the options, and its lesson."""
    found = []
    for number in range(30):
        (seats, chosen), rng = TABLES[number % len(TABLES)], Random(number)
        options = fill(GAME.options, chosen, seats)
        players = [level(GAME, "medium")] * (seats - 1) + [at_random]
        for step in play(GAME, options, rng.randbytes(32), players, rng)[:-1]:
            choice = choice_at(step.state, step, options)
            found += [(step, options, choice.lesson(move)) for move in choice.prospects]
    return found


def test_the_odds_of_both_moves_are_those_of_the_cards_that_could_be_on_top(lessons):
    for step, _, lesson in lessons:
        state = step.state
        for figures in (lesson.played, lesson.other):
            move, said = figures.move, figures.odds.values
            if isinstance(move, Give):
                rows = GAME.apply(state, step.seat, move)[0].rows
                assert said["kept"] == rows[step.seat].get(move.colour, 0)
                assert said["theirs"] == rows[said["rival"]][move.colour]
                continue
            cards, faces = list(gains(state, move).values()), list(outcomes(state, move))
            assert lesson.context.values == {"colours": faces}
            assert figures.odds.kind == ("scores" if move == Score() else "steals")
            least, most = min(cards, default=0), max(cards, default=0)
            assert said == {"hits": len(cards), "faces": len(faces), "least": least, "most": most}


def test_a_chance_is_called_exact_only_if_every_face_ends_the_game(lessons):
    checked = 0
    for step, _, lesson in lessons:
        if isinstance(lesson.played.move, Give):
            continue
        ends = [one.state for one in outcomes(step.state, lesson.played.move).values()]
        # Whichever card is given for a failed steal, it changes the rows' sizes alike.
        ends = [
            state
            if state.owed_to is None
            else GAME.apply(state, step.seat, GAME.legal_moves(state, step.seat)[0])[0]
            for state in ends
        ]
        assert not lesson.played.exact or all(state.over for state in ends)
        if not lesson.played.exact:
            assert 0 < lesson.played.chance < 1
        else:
            winners = [GAME.result(state).winners for state in ends]
            share = sum((step.seat in some) / len(some) for some in winners) / len(ends)
            assert lesson.played.chance == pytest.approx(share, abs=0.001)
            checked += 1
    assert checked


def test_every_reason_is_true_and_speaks_for_the_move_with_the_better_chance(lessons):
    kinds = Counter()
    for step, _, lesson in lessons:
        better, worse = (lesson.played, lesson.other)[:: 1 if lesson.grade == "best" else -1]
        kind, gap = lesson.reason.kind, better.chance - worse.chance
        kinds[kind] += 1
        assert lesson.is_clear == (kind != "close")
        assert gap > 0.018 if lesson.is_clear else -0.002 < gap < 0.022
        if kind not in ("close", "estimate"):
            check = check_reason_of_a_gift if isinstance(better.move, Give) else check_reason_of_a_turn
            check(kind, lesson.reason.values, step.state, better.move, worse.move)
    assert kinds.keys() == {
        *(
            "wins_now",
            "stops_rival",
            "cap",
            "ruled_out",
            "more_faces",
            "mission",
            "more_cards",
            "bigger_prize",
        ),
        *("protects", "banks", "penalty", "feeds_leader", "keeps_card", "close", "estimate"),
        *("gives_mission", "grows_stack", "loses_colour", "breaks_stack"),
    }
    assert kinds["estimate"] < 0.1 * (kinds.total() - kinds["close"])


def test_a_lesson_is_the_same_whatever_was_hidden_from_the_mover(lessons):
    rng = Random(0)
    for step, options, lesson in rng.sample(lessons, 100):
        redrawn = GAME.redraw(step.state, step.seat, rng)
        assert choice_at(redrawn, step, options).lesson(lesson.played.move) == lesson


def test_each_sentence_has_the_numbers_and_the_name_of_its_fact_in_both_languages(lessons):
    def facts(lesson, language):
        with translation.override(language):
            copy = msgspec.convert(msgspec.to_builtins(lesson), type(lesson))
            put_in_words(copy, "mantis", NAMES)
        return [fact for fact in (copy.context, copy.played.odds, copy.reason) if fact]

    for lesson in {(one.reason.kind, one.played.odds.kind): one for *_, one in lessons}.values():
        for english, french in zip(facts(lesson, "en"), facts(lesson, "fr"), strict=True):
            assert english.text != french.text
            values = dict(english.values)
            name = NAMES[values.pop("rival")] if "rival" in values else ""
            if english.kind == "more_faces" and not values["other"]:
                del values["other"]  # It is said to be none.
            if "other" not in values and values.get("hits", -1) == values.get("faces"):
                del values["hits"], values["faces"]  # It is said to be sure.
            numbers = {str(value) for value in values.values() if isinstance(value, int)}
            for text in (english.text, french.text):
                assert name in text
                assert set(re.findall(r"\d+", text)) == (set() if values.get("hits") == 0 else numbers)
            assert all(colour in english.text for colour in values.get("colours", ()))


def test_a_sentence_says_you_to_the_rival_that_it_is_about(lessons):
    facts = (fact for *_, one in lessons for fact in (one.played.odds, one.reason))
    by_kind = {fact.kind: fact for fact in facts if fact and "rival" in fact.values}
    assert len(by_kind) == 5
    for fact in by_kind.values():
        rival = fact.values["rival"]
        names = [Reader(name) if seat == rival else name for seat, name in enumerate(NAMES)]
        named, told = (str(bots.phrase("mantis", fact, given)) for given in (NAMES, names))
        assert " you" in told
        assert NAMES[rival] not in told
        assert re.findall(r"\d+", told) == re.findall(r"\d+", named)
