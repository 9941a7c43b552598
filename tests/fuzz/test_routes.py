"""Schemathesis on every route, with requests inside the schema and outside it."""

import json
import re
from functools import cache, partial
from http.cookiejar import DefaultCookiePolicy
from itertools import cycle

import pytest
import requests
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.fuzz import cost
from tests.fuzz.bending import repetitions
from tests.fuzz.sample_data import DEPTH, SCHEMA, SCHEMA_FILE, SampleData, examples
from tests.services.client import Player

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
MALFORMED = {400, 405, 415}
schema = schemathesis.openapi.from_path(SCHEMA_FILE)
pytestmark = pytest.mark.process


def real_ids_of(server):
    """Its function puts this server's ids in a case, and gives the headers of a player who may use them."""
    sample, names = SampleData(server), {}

    def use_real_ids(case, *, keep_generated):
        if keep_generated:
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


@pytest.fixture
def targets(servers):
    return [(server, real_ids_of(server)) for server in (servers["postgresql"], servers["sqlite"])]


@pytest.fixture
def keeps():
    """One case in seven keeps the ids that were generated."""
    return cycle([False, False, False, True, False, False, False])


@pytest.fixture(scope="module")
def http():
    """It keeps its connections, and no cookie."""
    with requests.Session() as session:
        session.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        yield session


@schema.parametrize()
@examples(5)
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(case, targets, keeps, http):
    """PostgreSQL refuses more values, so it comes first. Only `make fuzz` repeats a malformed request."""
    keep_generated = next(keeps)
    for server, use_real_ids in targets:
        headers = use_real_ids(case, keep_generated=keep_generated)
        send = partial(
            case.call, server.url, session=http, headers=headers, allow_redirects=False, timeout=90
        )
        size = len(repr((case.body, case.query)))
        response = cost.run("requests from the schema", size, send, server.child.pid)
        case.validate_response(response, checks=CHECKS)
        if response.status_code in MALFORMED and not DEPTH:
            break


def text_fields():
    for path, methods in SCHEMA["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            name = body.get("schema", {}).get("$ref", "").rpartition("/")[2]
            fields = SCHEMA["components"]["schemas"].get(name, {}).get("properties", {})
            texts = [field for field, shape in fields.items() if "string" in shape.get("type", "")]
            yield from ((method, path, field) for field in texts)


@pytest.fixture(scope="module")
def sample(server):
    data = SampleData(server)
    return data, cache(data.names_for)


@examples(40)
@given(field=st.sampled_from(list(text_fields())), text=repetitions(60_000))
def test_a_long_text_in_any_field_gets_no_500(server, sample, field, text):
    (data, names_for), (method, path, name) = sample, field
    address = server.url + re.sub(r"{.*?}", lambda _: str(names_for(path)[0]), path)
    body = json.dumps({name: text}, ensure_ascii=False).encode()
    headers = Player.guest(server).headers if path.endswith("/me/") else data.me.headers
    send = partial(requests.request, method, address, data=body, timeout=90)
    headers = headers | {"Content-Type": "application/json"}
    assert (
        cost.run("long texts", len(body), lambda: send(headers=headers), server.child.pid).status_code < 500
    )
