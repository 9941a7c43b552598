"""Lists the text that does not fit the smallest phone, and photographs every screen.

It takes a language's code. With none, it takes English with longer words.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.phones import FULL_CHROMIUM, launch_chromium
from tests.browser.text_fit.stretching import STRETCHED
from tests.browser.text_fit.walk import misfits, screens

# It would lie across the middle of a long picture.
UNSTICK_DOCK = "document.querySelector('.dock')?.style.setProperty('position', 'static')"


def main(language: str = STRETCHED) -> None:
    folder, count = Path("build/text-fit", language), 0
    with (
        TemporaryDirectory() as data,
        sync_playwright() as playwright,
        launch_chromium(playwright, programs=("chromium-headless-shell", *FULL_CHROMIUM)) as browser,
        screens(browser, data, language) as each,
    ):
        for name, page in each:
            for fault in misfits(page):
                print(f"{name}: {fault}", flush=True)
                count += 1
            page.evaluate(UNSTICK_DOCK)
            page.screenshot(path=folder / f"{name}.png", full_page=not page.get_by_role("dialog").count())
    print(f"Texts that do not fit: {count}. The pictures are in {folder}/.")
    sys.exit(count > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
