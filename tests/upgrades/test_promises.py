import copy
import gzip
import json

import pytest
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer

from tests.upgrades.promises import broken
from tests.upgrades.release import PROMISED


def test_the_api_keeps_all_that_each_release_promised():
    today = json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))
    for path in PROMISED.iterdir():
        assert broken(json.loads(gzip.decompress(path.read_bytes())), today) == [], path.name


def as_json(name):
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


def event(name):
    return {"type": "object", "properties": {"type": {"enum": [name]}}, "required": ["type"]}


SMALL = {
    "paths": {
        "/tables/": {
            "post": {
                "operationId": "make_table",
                "security": [{"token": []}, {"cookie": []}],
                "parameters": [{"in": "query", "name": "seat", "schema": {"type": "integer"}}],
                "requestBody": as_json("Wish"),
                "responses": {"201": as_json("Table")},
            }
        }
    },
    "components": {
        "schemas": {
            "Wish": {
                "type": "object",
                "properties": {
                    "game": {"type": "string", "enum": ["a", "b"]},
                    "name": {"type": "string", "maxLength": 40},
                    "clock": {"type": ["integer", "null"], "minimum": 5},
                },
            },
            "Table": {
                "type": "object",
                "properties": {
                    "seq": {"type": "integer"},
                    "events": {"type": "array", "items": {"anyOf": [event("draw"), event("steal")]}},
                    "previous": {"anyOf": [{"type": "null"}, {"$ref": "#/components/schemas/Table"}]},
                },
                "required": ["seq"],
            },
        }
    },
}
GONE = object()


def changed(place, value):
    """`place` starts at the route or at a component."""
    document = copy.deepcopy(SMALL)
    *way, last = place.split(".")
    node = {"route": document["paths"]["/tables/"], **document["components"]["schemas"]}
    for step in way:
        node = node[step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return document


@pytest.mark.parametrize(
    ("place", "value", "fault"),
    [
        ("route.post", GONE, "POST /tables/ is gone"),
        ("route.post.operationId", "other", "another operationId"),
        ("route.post.security", [{"cookie": []}], "lost a way to authenticate"),
        ("route.post.parameters", [], "query seat is gone"),
        ("route.post.responses", {"200": as_json("Table")}, "201 application/json is gone"),
        ("Wish.properties.name", GONE, "name is gone"),
        ("Wish.required", ["name"], "name is now required"),
        ("Wish.additionalProperties", False, "allows nothing"),
        ("Wish.properties.game.enum", ["a"], "lost the value 'b'"),
        ("Wish.properties.name.maxLength", 39, "tighter maxLength"),
        ("Wish.properties.name.pattern", "^a", "tighter pattern"),
        ("Wish.properties.clock.minimum", 6, "tighter minimum"),
        ("Wish.properties.clock.type", "integer", "no longer null"),
        ("Table.properties.seq", GONE, "seq is gone"),
        ("Table.required", [], "seq may now be absent"),
        ("Table.properties.seq.type", "string", "no longer integer"),
        ("Table.properties.seq.type", ["integer", "null"], "can now be null"),
        ("Table.properties.events.items.anyOf", [event("draw")], "lost the value 'steal'"),
    ],
)
def test_a_loss_or_a_narrowing_is_named(place, value, fault):
    assert any(fault in found for found in broken(SMALL, changed(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("route.get", {"responses": {}}),
        ("route.post.security", [{}]),
        ("Wish.properties.colour", {"type": "string"}),
        ("Wish.properties.game.enum", ["a", "b", "c"]),
        ("Wish.properties.name.maxLength", 80),
        ("Wish.properties.clock.minimum", GONE),
        ("Table.properties.colour", {"type": "string"}),
        ("Table.properties.events.items.anyOf", [event("pass"), event("steal"), event("draw")]),
    ],
)
def test_an_addition_or_a_widening_is_allowed(place, value):
    assert broken(SMALL, changed(place, value)) == []
