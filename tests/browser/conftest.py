import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import FULL_CHROMIUM, NO_PIXELS, Phones, launch_chromium, new_site
from tests.browser.proxy import FaultyProxy


# Not for the whole session: while Playwright runs its event loop, Django refuses to use the database.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def chromium(playwright):
    """The headless shell, where it is installed, opens pages faster than the full browser."""
    with launch_chromium(
        playwright, *NO_PIXELS, programs=("chromium-headless-shell", *FULL_CHROMIUM)
    ) as browser:
        yield browser


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """A real server, shared by the tests that neither stop it nor change its settings."""
    with new_site(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def phone(chromium, site, game_seed):
    """Makes pages, each a browser of its own: `phone("Léa")`. See `Phones.__call__`."""
    phones = Phones(chromium, site, game_seed)
    yield phones
    phones.close()
    assert phones.faults == []


@pytest.fixture
def proxy(site):
    started = FaultyProxy(site)
    yield started
    started.close()
