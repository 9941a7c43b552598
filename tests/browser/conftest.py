import pytest

from tests.browser.cable import Cable
from tests.browser.phones import Phones, launch_chromium, new_site


# Not for the whole session: while Playwright runs its event loop, Django refuses to use the database.
@pytest.fixture(scope="package")
def chromium():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """A real server, shared by the tests that neither stop it nor change its settings."""
    with new_site(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def phone(chromium, site):
    """Makes pages, each a browser of its own: `phone("Léa")`. See `Phones.__call__`."""
    phones = Phones(chromium, site)
    yield phones
    phones.close()
    assert phones.faults == []


@pytest.fixture
def cable(site):
    relay = Cable(site)
    yield relay
    relay.close()
