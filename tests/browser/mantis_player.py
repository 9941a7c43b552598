"""Plays Mantis on a page as a person would: by tapping, or by keyboard alone."""

from playwright.sync_api import expect

from tests.browser.phones import TIMEOUT_MS

BOARD = '[data-board="mantis"]'
OFFERED = f'{BOARD} [data-move][aria-disabled="false"]'
ENDED = f"{BOARD} .winner"
MAX_TABS = 60
POLL_MS = 100


def is_asked(page):
    return page.locator(OFFERED).count() > 0


def wait_for_turn(page):
    """True once this page may move; False if the game ends first."""
    return _wait_for_decision(page) is not None


def _wait_for_decision(page):
    """None if the game ends first. One script, because the board may change between two."""
    found = page.wait_for_function(
        """([board, offered, ended]) => document.querySelector(offered)
            ? document.querySelector(board).dataset.decision : document.querySelector(ended) && 'ended'""",
        arg=[BOARD, OFFERED, ENDED],
    ).json_value()
    return None if found == "ended" else found


def move_button(page, steal_from=None):
    """The button that gives an owed card, else that steals from a seat, else that scores."""
    gifts = page.locator(f'{OFFERED}[data-move="give"]')
    if gifts.count():
        return gifts.first
    if steal_from is not None:
        return page.locator(f'{BOARD} [data-seat="{steal_from}"] [data-move="steal"]')
    return page.locator(f'{BOARD} [data-move="score"]')


def make_move(page, *, keyboard=False, steal_from=None):
    """Waits for this page's turn, and makes one legal move. False if the game ended instead.

    It returns once the page has taken the move, which may still be on its way to the server.
    """
    if (decision := _wait_for_decision(page)) is None:
        return False
    button = move_button(page, steal_from)
    still_asked = page.locator(f'{BOARD}[data-decision="{decision}"] [data-move][aria-disabled="false"]')
    if keyboard:
        tab_to(page, button)
    # Two presses, or one if that is the setting, or more: a table ignores those just after a move.
    for presses in range(TIMEOUT_MS // POLL_MS):
        if keyboard:
            page.keyboard.press("Enter")
        else:
            button.click()
        if not still_asked.count():
            return True
        if presses:
            page.wait_for_timeout(POLL_MS)
    raise AssertionError(f"Decision {decision} was never answered")


def tab_to(page, button):
    for _ in range(MAX_TABS):
        if button.evaluate("(button) => button === document.activeElement"):
            break
        page.keyboard.press("Tab")
    expect(button).to_be_focused()


def play_to_the_end(*pages, keyboard=False):
    """Plays every turn of these pages until one of them shows the game's end."""
    waits = 0
    while not any(page.locator(ENDED).count() for page in pages):
        asked = next(filter(is_asked, pages), None)
        waits = 0 if asked else waits + 1
        assert waits < TIMEOUT_MS // POLL_MS, "Nobody is asked, and the game is not over"
        if asked:
            make_move(asked, keyboard=keyboard)
        else:
            pages[0].wait_for_timeout(POLL_MS)
