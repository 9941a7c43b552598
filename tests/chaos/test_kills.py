import asyncio

import pytest

from tests.chaos.run import ChaosRun
from tests.services import sites


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("size", "kills"), [(sites.embedded, 3), (sites.large, 5)], ids=["embedded", "large"]
)
def test_no_move_is_lost_or_doubled_when_each_process_is_killed(tmp_path, size, kills):
    with size(tmp_path) as site:
        counts, found = asyncio.run(ChaosRun(site, tables=6, kills=kills, seed=1, longest_pause=0.3).run())
    assert found == []
    assert {f"kills of {name.split()[0]}" for name in site.processes} <= set(counts)
    assert counts["moves acknowledged"] > 50
    assert counts["moves by bot"] > 0
    assert counts["moves by timeout"] > 0
