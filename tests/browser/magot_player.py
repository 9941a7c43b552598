"""Plays Magot on a page as a person would: by tapping, or by keyboard alone."""

from tests.browser.phones import TIMEOUT_MS

BOARD = '[data-board="magot"]'
OFFERED = f'{BOARD} [data-piece][aria-disabled="false"]'
CHOICES = f'{OFFERED}:is([data-piece="card"], [data-piece="slot"], [data-piece="side"])'
BUTTON = f"{BOARD} [data-action]"
SKIP = f'{BOARD} [data-action="skip"]'
CONFIRM = f'{BOARD} [data-action="confirm"]'
ENDED = f'{BOARD} [data-part="hoard"]'
MAX_TABS = 60
POLL_MS = 100


def asked_decision(page):
    """The decision that this page may answer, if any. It skips the animation that the board is playing."""
    # One script, because a tap that came just after the animation ended could pay an ante.
    return page.evaluate(
        """([board, skip, offered]) => {
            const acting = document.querySelector(skip);
            acting?.click();
            const isAsked = !acting && document.querySelector(offered);
            return isAsked ? document.querySelector(board).dataset.decision : null;
        }""",
        [BOARD, SKIP, OFFERED],
    )


def wait_for_turn(page):
    """True once this page may move; False if the game ends first."""
    return _next_asked([page]) is not None


def make_move(page, *, keyboard=False, choice=0):
    """Waits for this page's turn, and makes one legal move. False if the game ended instead.

    It plays the `choice`-th card, slot or side on offer (counted round), or the ante that is put down, and
    returns once the page has taken the move, which may still be on its way to the server.
    """
    if not (asked := _next_asked([page])):
        return False
    _, decision = asked
    still_asked = page.locator(OFFERED.replace(BOARD, f'{BOARD}[data-decision="{decision}"]'))
    choices, ready = page.locator(CHOICES), page.locator(f'{CONFIRM}[aria-disabled="false"]')
    # Two presses, or one if that is the setting, or more: a table ignores those just after a move.
    for _ in range(TIMEOUT_MS // POLL_MS):
        count = choices.count()
        if not still_asked.count():
            return True
        if ready.count():
            _use(page, page.locator(BUTTON), keyboard)
        elif count and not choices.and_(page.locator('[aria-pressed="true"]')).count():
            _use(page, choices.nth(choice % count), keyboard)
        else:
            page.wait_for_timeout(POLL_MS)
    raise AssertionError(f"Decision {decision} was never answered")


def play_to_the_end(*pages, keyboard=False):
    """Plays every turn of these pages until one of them shows the game's end."""
    while asked := _next_asked(pages):
        page, _ = asked
        make_move(page, keyboard=keyboard, choice=pages.index(page))


def tab_to(page, button):
    """By Tab and Shift+Tab alone."""
    where = "one => one === document.activeElement ? 0 : document.activeElement.compareDocumentPosition(one)"
    for _ in range(MAX_TABS):
        position = button.evaluate(where)
        if position == 0:
            return
        follows = position & 4
        page.keyboard.press("Tab" if follows else "Shift+Tab")
    raise AssertionError(f"The keyboard does not reach {button}")


def _next_asked(pages):
    for _ in range(TIMEOUT_MS // POLL_MS):
        if any(page.locator(ENDED).count() for page in pages):
            return None
        for page in pages:
            if decision := asked_decision(page):
                return page, decision
        pages[0].wait_for_timeout(POLL_MS)
    raise AssertionError("Nobody is asked, and the game is not over")


def _use(page, button, keyboard):
    if keyboard:
        tab_to(page, button)
        page.keyboard.press("Enter")
    else:
        button.click()
