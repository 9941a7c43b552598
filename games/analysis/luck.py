"""Splits a finished game into luck and choice. docs/after-a-game.md gives the method."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from games import bots
from games.analysis.head_start import chances_before_the_deal
from games.analysis.lessons import Choice, Lesson, without
from games.rules.game import Event, Game, Move
from games.rules.options import Values
from games.tables.any_game import AnyMove
from games.tables.replaying import MOVE, RESIGN

# In chances to win.
LEAST_SWING = 0.1
TURNING_POINTS = 3
MISTAKES_TOLD = 3
# From this share of the game, luck or choice may be said to have decided it.
DECISIVE = 0.65
# Those of `Actor` whose moves are a seat's own.
OWN_ACTORS = ("player", "bot")

Chances = list[float]
Cause = Literal["luck", "choice", "resignation"]
Verdict = Literal["luck", "choice", "both"]


class Step(NamedTuple):
    """What a review reads of a `LogEntry`."""

    seq: int
    kind: str
    decision: int | None
    seat: int | None
    by: str
    move: Any
    events: Any


class ChancesPoint(Struct):
    """Each seat's chance to win after entry `seq`: the start, a resignation or a decision's last answer."""

    seq: int
    chances: Chances


class MissedMove(Struct):
    """An answer on the way to `points[point]`, and how much more chance to win `better` would have given."""

    point: int
    seat: int
    played: AnyMove
    better: AnyMove
    cost: float


class TurningPoint(Struct):
    """The step to `points[point]`, and the seat that gained most by it.

    Where a choice caused it, `miss` is its rivals' costliest answer. `sentence` is in the reader's language.
    `lesson` weighs a move of that step. It is null for a resignation.
    Both it and `miss` are null while a daily deal's day is open.
    """

    point: int
    seat: int
    cause: Cause
    miss: MissedMove | None
    sentence: str | None = None
    lesson: Lesson | None = None


class SeatStory(Struct):
    """`luck` and `choice` are the chances to win that chance, and everyone's choices, gave this seat.

    `head_start` is what the table's head starts added to its even share, or took from it, before the deal.
    `own_choice` is the part of `choice` that its own moves made.
    `choices` counts its own decisions where a mistake was possible, and `good_choices` those without one.
    `mistakes` are its costliest, the worst first.
    They and `worst_miss` are left out while a daily deal's day is open.
    """

    luck: float = 0.0
    choice: float = 0.0
    own_choice: float = 0.0
    choices: int = 0
    good_choices: int = 0
    worst_miss: MissedMove | None = None
    head_start: float = 0.0
    mistakes: list[Lesson] = []


class Analysis(Struct):
    """`luck_share` is luck's part in how the game came out, from 0 to 1; the rest is choice.

    `verdict` says what decided the game. It agrees with that share and with the turning points.
    """

    points: list[ChancesPoint]
    turning_points: list[TurningPoint]
    seats: list[SeatStory]
    luck_share: float
    verdict: Verdict


class Answer(NamedTuple):
    """A move that was made on the way to `points[point]`."""

    choice: Choice
    move: Move
    point: int

    @property
    def cost(self) -> float:
        return self.choice.cost(self.move)

    def miss(self) -> MissedMove:
        better = self.choice.mistakes[self.move].better[0]
        return MissedMove(self.point, self.choice.seat, self.move, better, round(self.cost, 3))

    def lesson(self) -> Lesson:
        return self.choice.lesson(self.move)


class Analyser:
    """Follows a game, entry by entry. `was_hinted` takes a decision and a seat."""

    def __init__(
        self,
        game: Game[Any],
        options: Values,
        seats: int,
        head_starts: Sequence[int],
        was_hinted: Callable[[int, int], bool],
    ) -> None:
        self.game, self.options, self.was_hinted = game, options, was_hinted
        even = [1 / seats] * seats
        self.before_the_deal = chances_before_the_deal(game, options, head_starts) if head_starts else even
        self.seats = [SeatStory(head_start=round(chance - 1 / seats, 3)) for chance in self.before_the_deal]
        self.points: list[ChancesPoint] = []
        self.swings: list[tuple[float, TurningPoint]] = []
        self.events: list[Event] = []
        self.resigned: set[int] = set()
        self.state: Any = None
        self.answers: list[Answer] = []
        # By seat, those that it gave unaided where a mistake was possible.
        self.real_choices: list[list[Answer]] = [[] for _ in range(seats)]
        # What choices have moved since the last point.
        self.chosen = [0.0] * seats

    def analyse(self, positions: Iterable[tuple[Step, Any]]) -> Analysis:
        for entry, state in positions:
            self._follow(entry, state)
        return self._conclude()

    def _follow(self, entry: Step, after: Any) -> None:
        game, before = self.game, self.state
        if entry.seat is not None and entry.kind == RESIGN:
            self.resigned.add(entry.seat)
        elif entry.seat is not None and entry.kind == MOVE:
            self._judge(entry, entry.seat)
        self.state = after
        events = game.read_events(entry.events)
        self.events += events
        if not game.waiting_for(after):
            winners = game.result(after, self.resigned).winners
            shares = [round(1 / len(winners), 3) if s in winners else 0 for s in range(len(self.seats))]
            self._add_point(entry, shares, game.gainer(events))
        elif entry.kind != MOVE or game.decision(after) != game.decision(before):
            judged = enumerate(without(self.resigned, bots.chances(game.id, after)))
            chances = [0 if seat in self.resigned else bots.uncertain(chance) for seat, chance in judged]
            self._add_point(entry, chances, game.gainer(events))

    def _conclude(self) -> Analysis:
        luck = sum(abs(seat.luck) for seat in self.seats)
        # Rivals' mistakes must not cancel out. Each moves as much to the others as it costs its author.
        choice = 2 * sum(abs(seat.own_choice) for seat in self.seats)
        for story, answers in zip(self.seats, self.real_choices, strict=True):
            self._tally(story, answers)
        biggest = sorted(self.swings, key=lambda swing: -swing[0])[:TURNING_POINTS]
        turns = [turn for rank, (size, turn) in enumerate(biggest) if size >= LEAST_SWING or not rank]
        share = round(luck / (luck + choice), 3) if choice else 1.0
        turns.sort(key=lambda turn: turn.point)
        for turn in turns:
            turn.lesson = self._lesson(turn)
        return Analysis(self.points, turns, self.seats, share, _verdict(share, turns))

    def _judge(self, entry: Step, seat: int) -> None:
        situation = bots.situation_of(self.game, self.state, seat, self.options, tuple(self.events))
        choice = Choice(self.game.id, entry.seq, situation, self.resigned)
        answer = Answer(choice, self.game.read_move(entry.move), len(self.points))
        self.answers.append(answer)
        if answer.cost:  # What a move that is no mistake gains or loses is luck.
            for other, chance in enumerate(choice.prospects[answer.move].chances):
                moved = chance - sum(one.share * one.chances[other] for one in choice.prospects.values())
                self.chosen[other] += moved
                if other == seat:
                    self.seats[seat].own_choice += moved
        is_own = entry.by in OWN_ACTORS and not self.was_hinted(entry.decision or 0, seat)
        if is_own and choice.mistakes:
            self.real_choices[seat].append(answer)

    def _tally(self, story: SeatStory, answers: Sequence[Answer]) -> None:
        story.luck, story.choice = round(story.luck, 3), round(story.choice, 3)
        story.own_choice = round(story.own_choice, 3)
        missed = sorted((one for one in answers if one.cost), key=lambda one: -one.cost)
        story.choices, story.good_choices = len(answers), len(answers) - len(missed)
        story.worst_miss = missed[0].miss() if missed else None
        story.mistakes = [one.lesson() for one in missed[:MISTAKES_TOLD]]

    def _lesson(self, turn: TurningPoint) -> Lesson | None:
        """Of the rival's mistake that caused it, else of any mistake, else of the gainer's own move."""
        answers = [one for one in self.answers if one.point == turn.point]
        if turn.miss:
            answers = [one for one in answers if one.choice.seat == turn.miss.seat]
        if turn.cause == "resignation" or not answers:
            return None
        return max(answers, key=lambda one: (one.cost, one.choice.seat == turn.seat)).lesson()

    def _add_point(self, entry: Step, chances: Chances, gainer: int | None) -> None:
        count = len(chances)
        before = self.points[-1].chances if self.points else self.before_the_deal
        gains = [now - then for now, then in zip(chances, before, strict=True)]
        for tally, gain, chosen in zip(self.seats, gains, self.chosen, strict=True):
            tally.choice += chosen
            tally.luck += 0 if entry.kind == RESIGN else gain - chosen
        # A step that is told as one seat's gain can't explain why another's chance rose.
        seat = gains.index(max(gains)) if gainer is None else gainer
        if self.points and gains[seat] > 0:
            by_choice = self.chosen[seat] >= gains[seat] / 2
            cause: Cause = "resignation" if entry.kind == RESIGN else "choice" if by_choice else "luck"
            step = (one for one in self.answers if one.point == len(self.points))
            misses = [one.miss() for one in step if one.cost and one.choice.seat != seat]
            miss = max(misses, key=lambda one: one.cost, default=None) if cause == "choice" else None
            self.swings.append((gains[seat], TurningPoint(len(self.points), seat, cause, miss)))
        self.points.append(ChancesPoint(entry.seq, chances))
        self.chosen = [0.0] * count


def _verdict(luck_share: float, turns: Sequence[TurningPoint]) -> Verdict:
    turned_on_a_choice = any(turn.cause == "choice" for turn in turns)
    if luck_share >= DECISIVE and not turned_on_a_choice:
        return "luck"
    return "choice" if luck_share < 1 - DECISIVE and turned_on_a_choice else "both"
