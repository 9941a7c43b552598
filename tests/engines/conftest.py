from contextlib import closing

import pytest

from tests.browser.phones import new_site
from tests.engines import firefox, webkit
from tests.engines.gateway import Gateway
from tests.engines.phone import Phone


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with new_site(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="package")
def gateway(site):
    with closing(Gateway(site)) as started:
        yield started


@pytest.fixture(scope="package", params=[webkit, firefox], ids=["webkit", "firefox"])
def engine(request, gateway):
    with request.param.launch(gateway) as open_tab:
        yield open_tab


@pytest.fixture
def phone(engine, site, gateway, game_seed):
    site.use_seed(game_seed)
    gateway.restore()
    with engine() as tab:
        phone = Phone(tab, gateway)
        yield phone
        assert phone.take_faults() == []
