"""Photographs the tour: a few screens for the README or, given a folder, all of them in every look."""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.phones import Phones, launch_chromium, new_site, wait_for_animations
from tests.browser.tour import tour

README_FOLDER = Path(__file__).parents[1] / "docs/screenshots"
FOR_THE_README = ("welcome", "home", "table-mantis", "table-magot")
SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800)]


def photograph(page, path):
    if path.stem != "loading":  # Its request never ends, and the app would give up first.
        page.wait_for_load_state("networkidle")
    wait_for_animations(page)
    page.screenshot(path=path)


def for_the_readme(phone):
    for name, page in tour(phone, size=(390, 780), device_scale_factor=1.5):
        if name in FOR_THE_README:
            photograph(page, README_FOLDER / f"{name}.png")
        if name == FOR_THE_README[-1]:
            return


def in_every_look(phone, folder):
    for language in ("en", "fr"):
        for name, page in tour(phone, language):
            print(language, name, flush=True)
            for theme, (width, height) in product(("light", "dark"), SIZES):
                page.set_viewport_size({"width": width, "height": height})
                page.emulate_media(color_scheme=theme)
                photograph(page, Path(folder, f"{width}x{height}-{theme}-{language}", f"{name}.png"))


def main():
    with (
        TemporaryDirectory() as data,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        new_site(data) as site,
    ):
        phone = Phones(browser, site)
        if len(sys.argv) > 1:
            in_every_look(phone, sys.argv[1])
        else:
            for_the_readme(phone)
        sys.exit("\n".join(phone.faults) or None)


if __name__ == "__main__":
    main()
