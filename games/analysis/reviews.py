"""A review is written when first asked for. Its row says that it is due, so a lost task loses nothing."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from operator import attrgetter
from typing import Any

import msgspec
from celery import current_app
from django.db import OperationalError
from django.db.models import F
from django.utils import timezone, translation

from core import claims
from core.thinking.pool import Pool
from core.transactions import write_transaction
from games.analysis import judging, own_games
from games.analysis.luck import Analysis, Step
from games.analysis.models import HintedTable, Review
from games.analysis.wording import names_at, put_in_words
from games.models import GAME_ENTRIES
from games.tables import queries, store
from games.tables.loaded import LoadedTable
from games.tables.opening import opening

logger = logging.getLogger(__name__)

# How long a worker has a review to itself. If it dies, the next sweep after that takes it again.
CLAIM = timedelta(seconds=60)
ATTEMPTS = 3
POOL = Pool("reviews", patience=20)
# Stored with each review. One that an earlier method wrote is worked out again when it is read.
METHOD = 3
WRITTEN_AT_ONCE = 10
# Reviews are written in the order of `due_at`, however far off. This puts one behind all that are awaited.
BEHIND = timedelta(days=1)


def ask(table_id: str) -> None:
    """For a review that does not exist, or that has failed."""
    with write_transaction():
        _, created = Review.objects.get_or_create(table_id=table_id, defaults={"due_at": timezone.now()})
        if not created:
            failed = Review.objects.filter(table=table_id, due_at=None, analysis__isnull=True)
            failed.update(due_at=timezone.now(), attempts=0, claimed_until=None)
    _wake_a_worker()


def ask_in_background(table_ids: Sequence[str]) -> None:
    """They are written in this order, or written again, after those that somebody is waiting for."""
    later = timezone.now() + BEHIND
    for place, table_id in enumerate(table_ids):
        due_at = later + timedelta(milliseconds=place)
        with write_transaction():
            Review.objects.get_or_create(table_id=table_id, defaults={"due_at": due_at})
            written = Review.objects.filter(table=table_id, due_at=None)
            written.update(due_at=due_at, attempts=0, claimed_until=None)
    if table_ids:
        _wake_a_worker()


def hurry(table_id: str) -> None:
    """Somebody now waits for a review that may have been asked for in the background."""
    now = timezone.now()
    if (behind := Review.objects.filter(table=table_id, due_at__gt=now)).exists():
        with write_transaction():
            behind.update(due_at=now)


def _wake_a_worker() -> None:
    try:
        current_app.send_task("games.analysis.tasks.write_reviews", retry=False, ignore_result=True)
    except Exception as error:
        logger.warning("The broker is away, so the sweep will find the review: %r", error)


def read(review: Review, loaded: LoadedTable, player_id: str | None) -> Analysis:
    """Sentences are not stored: names can change, or be erased."""
    stored = review.analysis or {}
    if stored.get("method") != METHOD:
        stored = _analyse_and_store(loaded)
    analysis, game = msgspec.convert(stored, Analysis), loaded.game
    turns = {analysis.points[turn.point].seq: turn for turn in analysis.turning_points}
    names = names_at(loaded, player_id)
    for entry in queries.log_of(loaded.table).filter(seq__in=turns):
        if words := game.tell(game.read_events(entry.events), names):
            turns[entry.seq].sentence = words.render(translation)
    if loaded.table.shown_seed is None:
        _withhold_advice(analysis)
    of_turns = (turn.lesson for turn in analysis.turning_points if turn.lesson)
    for lesson in (*of_turns, *(lesson for story in analysis.seats for lesson in story.mistakes)):
        put_in_words(lesson, game.id, names)
    return analysis


def _withhold_advice(analysis: Analysis) -> None:
    """A better move would be a hint for whoever has yet to play the same cards."""
    for turn in analysis.turning_points:
        turn.lesson = turn.miss = None
    for story in analysis.seats:
        story.mistakes, story.worst_miss = [], None


def write_due() -> None:
    """It stops after a few, so that other slow tasks get their turn. A new task then goes on."""
    due = Review.objects.filter(due_at__isnull=False).order_by("due_at")
    for _ in range(WRITTEN_AT_ONCE):
        if not due.exists():
            return
        with write_transaction():
            if not (table_ids := claims.claim(due, duration=CLAIM, limit=1).ids):
                return
            review = Review.objects.filter(table=table_ids[0])
            if not review.filter(attempts__lt=ATTEMPTS).update(attempts=F("attempts") + 1):
                review.update(due_at=None, analysis=None)
                continue
        _write(table_ids[0])
    _wake_a_worker()


def _write(table_id: str) -> None:
    try:
        for rows in store.read_for_moves([table_id]).values():
            _analyse_and_store(LoadedTable(*rows))
    except OperationalError:
        raise  # The database is busy or away. The claim expires, and the review is taken again.
    except Exception:  # The same log would fail the same way, and must not hold up the others.
        logger.exception("Table %s can't be reviewed", table_id)
        Review.objects.filter(table=table_id).update(due_at=None, analysis=None)


def _analyse_and_store(loaded: LoadedTable) -> dict[str, Any]:
    analysis, judged = POOL.run(judging.review, _finished_game(loaded), own_games.counted_seats(loaded))
    stored, found = {"method": METHOD, **analysis}, own_games.collect(loaded, judged)
    with write_transaction():
        own_games.store(loaded.table.id, found)
        Review.objects.filter(table=loaded.table.id).update(due_at=None, analysis=stored)
    return stored


def _finished_game(loaded: LoadedTable) -> judging.FinishedGame:
    table, seats = loaded.table, len(loaded.seats)
    entries = sorted(store.ENTRIES.select("table_id", [table.id]), key=attrgetter("seq"))
    log = [Step(*attrgetter(*Step._fields)(entry)) for entry in entries if entry.kind in GAME_ENTRIES]
    hints = HintedTable.objects.filter(table=table.id).first() or HintedTable(seats_mask=0)
    moves = ((step.decision or 0, step.seat) for step in log if step.seat is not None)
    hinted = {move for move in moves if hints.covers(*move)}
    first = opening(table, seats)
    return judging.FinishedGame(loaded.game, loaded.options, seats, table.head_starts, first, log, hinted)
