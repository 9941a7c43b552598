"""Plays either game by tapping its board."""

from tests.browser import magot_player as magot
from tests.browser import mantis_player as mantis

OFFERED = f"{mantis.OFFERED}, {magot.OFFERED}"
ENDED = f"{mantis.ENDED}, {magot.ENDED}"
# The first that the board shows is the next to tap.
TARGETS = [
    f'{mantis.OFFERED}[data-move="give"]',
    f'{mantis.OFFERED}[data-move="score"]',
    f'{magot.CONFIRM}[aria-disabled="false"]',
    magot.CHOICES,
]
BOARD_NOW = """([offered, ended, targets]) => ({
    decision: document.querySelector('[data-board]')?.dataset.decision,
    asked: !!document.querySelector(offered),
    ended: !!document.querySelector(ended),
    target: targets.find((target) => document.querySelector(target)),
})"""


def board(phone):
    return phone.tab.evaluate(BOARD_NOW, [OFFERED, ENDED, TARGETS])


def wait_for_turn(phone, meanwhile=lambda: None):
    """The decision that this phone is asked, or None if the game ends first."""

    def asked_or_ended():
        meanwhile()
        return ((now := board(phone))["asked"] or now["ended"]) and now

    now = phone.wait_until(asked_or_ended, "a turn")
    return None if now["ended"] else now["decision"]


def make_move(phone, meanwhile=lambda: None):
    """Returns once the page has taken a move, which may still be on its way. False if the game ended."""
    if (decision := wait_for_turn(phone, meanwhile)) is None:
        return False

    def answered():
        now = board(phone)
        if not now["asked"] or now["decision"] != decision:
            return True
        if target := now.get("target"):
            phone.try_to_tap(selector=target.replace("]", f'][data-decision="{decision}"]', 1))
        return False

    phone.wait_until(answered, f"decision {decision} to be answered")
    return True


def play_to_the_end(phone, meanwhile=lambda: None):
    """Returns the number of moves made. `meanwhile` plays for the others."""
    made = 0
    while make_move(phone, meanwhile):
        made += 1
    return made
