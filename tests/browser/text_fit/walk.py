"""Walks through every screen on the smallest phone, and finds the text that does not fit."""

from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from tests.browser.phones import Phones, new_site, wait_for_animations
from tests.browser.table.geometry import SMALLEST
from tests.browser.text_fit.stretching import STRETCHED, stretched_settings
from tests.browser.tour import CLUB, LONG_NAME, organisers_tour, sheets_tour, tour

MISFITS = Path(__file__).with_name("misfits.js").read_text()


def misfits(page):
    wait_for_animations(page)
    return page.evaluate(MISFITS, [LONG_NAME, CLUB, "Sam", "Tom", "Léa", "Bip", "Zou"])


@contextmanager
def screens(browser, folder, language, seed="0"):
    """Gives the name and the page of each screen. The site is a new one, since it needs a first host."""
    settings = stretched_settings(folder) if language == STRETCHED else {}
    with new_site(folder, **settings) as site:
        phone = Phones(browser, site, seed)
        try:
            tours = tour, organisers_tour, sheets_tour
            yield chain(*(one(phone, language, size=SMALLEST["portrait"]) for one in tours))
        finally:
            phone.close()
    assert phone.faults == []
