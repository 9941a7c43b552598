"""Puts a lesson in the reader's language, with the names that its seats have now."""

from collections.abc import Sequence

from django.utils import translation

from core.bidi import isolate
from games import bots
from games.analysis.lessons import GENERAL, Lesson
from games.rules.text import Reader
from games.tables.loaded import LoadedTable


def names_at(loaded: LoadedTable, player_id: str | None = None) -> list[str]:
    """Sentences call that player "you", unless they hold several seats: on a shared phone all go by name."""
    names = [isolate(seat.shown_name()) for seat in loaded.seats]
    if len(held := loaded.seats_of(player_id)) == 1:
        names[held[0].number] = Reader(names[held[0].number])
    return names


def put_in_words(lesson: Lesson, game_id: str, names: Sequence[str]) -> Lesson:
    """Fills in the `text` of its facts, in the reader's language."""
    for fact in (lesson.context, lesson.played.odds, lesson.other and lesson.other.odds, lesson.reason):
        if fact:
            fact.text = (GENERAL.get(fact.kind) or bots.phrase(game_id, fact, names)).render(translation)
    return lesson
