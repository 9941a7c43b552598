from types import SimpleNamespace

import pytest

from tests.chaos.table import faults

ENTRY = {"seq": 2, "kind": "move", "decision": 1, "seat": 0, "by": "player", "at": "noon", "move": "a"}
END = {"seq": 2, "view": {}, "result": {"winners": [0]}, "you": 0, "decision": 2, "waiting_for": [0]}


@pytest.mark.parametrize(
    ("log", "final", "expected"),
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
def test_the_audit_sees_each_kind_of_fault(log, final, expected):
    client = SimpleNamespace(acknowledged={(1, 0): "a"}, pushed={2: ENTRY}, table=END)
    assert [fault.partition(":")[0] for fault in faults(log, [client], [final])] == expected
