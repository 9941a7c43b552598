"""The kinds of notice that tables cause, the most pressing first."""

from collections.abc import Sequence
from typing import Any

from accounts.models import Player
from accounts.notices.kinds import Kind, Telling, register
from accounts.notices.models import Notice, Way
from accounts.words import say
from games.notices import scene, telling

REMINDER, NUDGE, TURN = "reminder", "nudge", "turn"
ENDED, AUTOPILOT, TIMEOUT, STARTED = "ended", "autopilot", "timeout", "started"
INVITATION, MESSAGE = "invitation", "message"

TELLERS = {
    REMINDER: telling.reminder,
    NUDGE: telling.nudge,
    TURN: telling.turn,
    ENDED: telling.ended,
    AUTOPILOT: telling.autopilot,
    TIMEOUT: telling.timeout,
    STARTED: telling.started,
    INVITATION: telling.invitation,
    MESSAGE: telling.message,
}


def _describe(player: Player, notices: Sequence[Notice]) -> dict[int, Telling]:
    return scene.describe(player, notices, TELLERS, turns=[n for n in notices if n.kind == TURN])


def _tables_waiting(count: int) -> str:
    return say(en=f"Your turn at {count} tables", fr=f"À toi de jouer à {count} tables")


_ASKING: dict[str, Any] = {"awaits_answer": True, "title_of_several": _tables_waiting}

register(
    Kind(TURN, ("It’s my turn", "C’est à moi de jouer"), _describe, 1, **_ASKING),
    Kind(REMINDER, ("A reminder of my turn", "Un rappel de mon tour"), _describe, 1, **_ASKING),
    Kind(NUDGE, ("Someone nudges me", "On me fait signe"), _describe, 1, **_ASKING),
    Kind(INVITATION, ("An invitation", "Une invitation"), _describe, 2),
    Kind(ENDED, ("A game ends", "Une partie se termine"), _describe, 3),
    Kind(AUTOPILOT, ("I’m put on autopilot", "Je passe en pilote automatique"), _describe, 4),
    Kind(TIMEOUT, ("My time runs out", "Mon temps est écoulé"), _describe, 5),
    Kind(STARTED, ("A game starts", "Une partie commence"), _describe, 6),
    Kind(
        MESSAGE, ("A message at a table", "Un message à une table"), _describe, 7, off_by_default=(Way.MAIL,)
    ),
)
