import pytest

from tests.browser.text_fit.stretching import STRETCHED
from tests.browser.text_fit.walk import misfits, screens

WORDS = "Spielzugbestätigung ändern"
NARROW = "width: 60px; white-space: nowrap"


@pytest.mark.timeout(600)
def test_longer_words_fit_every_screen_of_the_smallest_phone(chromium, tmp_path):
    with screens(chromium, tmp_path, STRETCHED) as each:
        faults = [f"{name}: {fault}" for name, page in each for fault in misfits(page)]
    assert not faults, "\n".join([*faults, "'make text-fit' takes pictures of them."])


def test_each_way_of_not_fitting_is_found(chromium):
    faults = {
        f"<p style='{NARROW}; overflow: hidden; text-overflow: ellipsis'>{WORDS}": "is cut",
        f"<p style='width: 160px; height: 1lh; overflow: hidden'>{WORDS}": "is cut",
        f"<p style='{NARROW}; background: tan'>{WORDS}": "leaves its box",
        f"<p style='{NARROW}; margin-left: 250px'>{WORDS}": "leaves the screen",
        f"<p style='display: flex'><b style='{NARROW}'>{WORDS}</b><b>12</b>": "overlaps “12”",
        f"<button style='width: 90px; overflow-wrap: anywhere'>{WORDS}": "breaks inside a word",
    }
    with chromium.new_context(viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        for html, fault in faults.items():
            page.set_content(html)
            assert misfits(page) == [f"“{WORDS}” {fault}"]
