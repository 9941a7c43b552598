"""What a client written against one OpenAPI schema would lose under another.

A request may only become more lenient. An answer may only gain fields, and kinds of a union or an enum.
"""

from itertools import zip_longest

UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"]
LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"]


def variants(schema, document):
    """The alternatives that a schema allows, each with one type and no reference at its top."""
    if not isinstance(schema, dict):
        return [{}] if schema else []
    rest = {key: value for key, value in schema.items() if key not in {"$ref", "allOf", "anyOf", "oneOf"}}
    if "$ref" in schema:
        parts = [document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]]
    elif "allOf" in schema:
        (only,) = schema["allOf"]
        parts = [only]
    elif isinstance(schema.get("type"), list):
        return [schema | {"type": name} for name in schema["type"]]
    elif not (parts := schema.get("anyOf") or schema.get("oneOf")):
        return [schema | {"enum": [schema["const"]]} if "const" in schema else schema]
    return [variant | rest for part in parts for variant in variants(part, document)]


def kind(variant):
    if "type" not in variant and variant.get("enum"):
        return {str: "string", int: "integer", bool: "boolean"}.get(type(variant["enum"][0]), "null")
    return variant.get("type")


class Comparison:
    def __init__(self, old, new, *, is_request):
        self.old, self.new, self.is_request = old, new, is_request
        self.open = set()  # The pairs being compared, for schemas that hold themselves.

    def of(self, old, new, place):
        if (pair := (id(old), id(new))) in self.open:
            return []
        self.open.add(pair)
        before, after = variants(old, self.old), variants(new, self.new)
        faults = []
        for variant in before:
            candidates = [self.of_variant(variant, other, place) for other in after]
            faults += min(candidates, key=len, default=[f"{place} allows nothing"])
        if not self.is_request and None not in (kinds := set(map(kind, before))):
            faults += [f"{place} can now be {name}" for name in {*map(kind, after)} - kinds]
        self.open.remove(pair)
        return faults

    def of_variant(self, old, new, place):
        widened = self.is_request and (kind(new) is None or (kind(old), kind(new)) == ("integer", "number"))
        if kind(old) != kind(new) and not widened and (self.is_request or kind(old)):
            return [f"{place} is no longer {kind(old) or 'of any type'}"]
        faults = [*self.lost_values(old, new, place), *self.of_fields(old, new, place)]
        if self.is_request:
            faults += self.tightened(old, new, place)
        for key in {"items", "additionalProperties"} & {*old, *new}:
            if self.is_request or isinstance(old.get(key), dict):
                faults += self.of(old.get(key, True), new.get(key, True), f"{place}[]")
        for index, pair in enumerate(zip_longest(old.get("prefixItems", []), new.get("prefixItems", []))):
            faults += self.of(*pair, f"{place}[{index}]")
        return faults

    def lost_values(self, old, new, place):
        if "enum" in new and "enum" not in old and self.is_request:
            yield f"{place} now takes only {new['enum']}"
        for value in old.get("enum", []):
            if value not in new.get("enum", [value]):
                yield f"{place} lost the value {value!r}"

    def of_fields(self, old, new, place):
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.of(field, fields[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
        before, after = set(old.get("required", [])), set(new.get("required", []))
        if self.is_request:
            yield from (f"{place}.{name} is now required" for name in after - before)
        else:
            yield from (f"{place}.{name} may now be absent" for name in (before - after) & set(fields))

    def tightened(self, old, new, place):
        for key in new.keys() & {*UPPER_LIMITS, *LOWER_LIMITS, "pattern", "format", "uniqueItems"}:
            looser = key in old and (
                (key in UPPER_LIMITS and new[key] > old[key]) or (key in LOWER_LIMITS and new[key] < old[key])
            )
            if new[key] != old.get(key) and not looser:
                yield f"{place} has a tighter {key}"


def request_of(operation):
    """Its parameters and its body, as the fields of one object."""
    parts = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    body = operation.get("requestBody", {})
    parts |= {f"body {media}": body | content for media, content in body.get("content", {}).items()}
    return {
        "type": "object",
        "properties": {name: part.get("schema", {}) for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def answers_of(operation):
    answers = {
        f"{status} {media}": content.get("schema", {})
        for status, answer in operation["responses"].items()
        for media, content in answer.get("content", {"empty": {}}).items()
    }
    return {"type": "object", "properties": answers}


def broken(old, new):
    requests, answers = Comparison(old, new, is_request=True), Comparison(old, new, is_request=False)
    faults = []
    for path, operations in old["paths"].items():
        for method, before in operations.items():
            route = f"{method.upper()} {path}"
            if not (after := new["paths"].get(path, {}).get(method)):
                faults.append(f"{route} is gone")
                continue
            if before.get("operationId") != after.get("operationId"):
                faults.append(f"{route} has another operationId")
            ways_in = after.get("security", [{}])
            if {} not in ways_in and any(way not in ways_in for way in before.get("security", [{}])):
                faults.append(f"{route} lost a way to authenticate")
            faults += requests.of(request_of(before), request_of(after), f"{route} request")
            faults += answers.of(answers_of(before), answers_of(after), f"{route} answer")
    lost_names = old["components"]["schemas"].keys() - new["components"]["schemas"].keys()
    return sorted({*faults, *(f"the component {name} is gone" for name in lost_names)})
