"""Schemathesis on every route, with requests inside the schema and outside it."""

import re
from itertools import cycle

import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.fuzz.sample_data import SCHEMA_FILE, SampleData, examples

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
schema = schemathesis.openapi.from_path(SCHEMA_FILE)
pytestmark = pytest.mark.process


@pytest.fixture
def use_real_ids(server):
    """Gives most cases real ids, and leaves the others as they were generated."""
    sample, names, keeps = SampleData(server), {}, cycle([False, False, False, True, False, False, False])

    def use_real_ids(case):
        if next(keeps):
            return sample.me.headers
        if parameter := re.search(r"{(\w+)}", case.path):
            if case.path not in names:
                names[case.path] = cycle(sample.names_for(case.path))
            case.path_parameters[parameter[1]] = next(names[case.path])
        body = case.body if isinstance(case.body, dict) else {}
        if isinstance(body.get("player_id"), str):
            body["player_id"] = sample.friend.id
        if case.path.endswith("/moves/") and type(body.get("decision")) is int:
            table = sample.me.ask("GET", f"tables/{case.path_parameters['id']}/").json()
            body["decision"] = table.get("decision", 0)
            if table.get("legal_moves") and case.meta.generation.mode.is_positive:
                case.body = {"decision": table["decision"], "move": table["legal_moves"][0]}
        return sample.me.headers

    return use_real_ids


@schema.parametrize()
@examples(5)
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(case, server, use_real_ids):
    case.call_and_validate(
        server.url, headers=use_real_ids(case), checks=CHECKS, allow_redirects=False, timeout=90
    )
