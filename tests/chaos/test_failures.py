import asyncio

import pytest

from tests.chaos.run import ChaosRun
from tests.services import sites


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("size", "failures", "kinds"), [(sites.embedded, 5, 5), (sites.large, 14, 12)], ids=["embedded", "large"]
)
def test_no_move_is_lost_or_doubled_through_each_kind_of_failure(tmp_path, size, failures, kinds):
    with size(tmp_path, movable_clock=True) as site:
        run = ChaosRun(site, tables=6, failures=failures, seed=1, longest_pause=0.3, longest_failure=1)
        noted = asyncio.run(run.run())
    assert noted.faults == []
    assert sum(name.startswith("failures: ") for name in noted.counts) == kinds
    assert noted.counts["joins that raced: erase"] > 0
    assert noted.counts["moves acknowledged"] > 50
    assert noted.counts["rounds of tournaments"] >= 4
    assert noted.counts["moves by bot"] > 0
    assert noted.counts["moves by timeout"] > 0
