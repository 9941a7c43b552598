import asyncio
from types import SimpleNamespace

import pytest

from tests.chaos.party import faults
from tests.chaos.storm import Storm
from tests.services import sites


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("size", "kills"), [(sites.embedded, 3), (sites.large, 5)], ids=["embedded", "large"]
)
def test_no_move_is_lost_or_doubled_when_each_process_is_killed(tmp_path, size, kills):
    with size(tmp_path) as site:
        counts, found = asyncio.run(Storm(site, tables=6, kills=kills, seed=1, most_thought=0.3).run())
    assert found == []
    assert {f"kills of {name.split()[0]}" for name in site.processes} <= set(counts)
    assert counts["moves acknowledged"] > 50
    assert counts["moves by bot"] > 0
    assert counts["moves by timeout"] > 0


ENTRY = {"seq": 2, "kind": "move", "decision": 1, "seat": 0, "by": "player", "at": "noon", "move": "a"}
END = {"seq": 2, "view": {}, "result": {"winners": [0]}, "you": 0, "decision": 2, "waiting_for": [0]}


@pytest.mark.parametrize(
    ("log", "truth", "expected"),
    [
        ([ENTRY], END, []),
        ([], END, ["lost", "pushed, not kept"]),
        ([ENTRY | {"move": "b"}], END, ["lost"]),
        ([ENTRY, ENTRY | {"seq": 3}], END, ["played twice"]),
        ([ENTRY, ENTRY | {"seq": 3, "decision": 2}], END, ["kept, never acknowledged"]),
        ([ENTRY], END | {"seq": 3}, ["out of date"]),
        ([ENTRY], END | {"result": None}, ["stuck", "out of date"]),
    ],
)
def test_the_audit_sees_each_kind_of_fault(log, truth, expected):
    phone = SimpleNamespace(acknowledged={(1, 0): "a"}, pushed={2: ENTRY}, table=END)
    assert [fault.partition(":")[0] for fault in faults(log, [phone], [truth])] == expected
