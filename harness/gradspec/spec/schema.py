"""Build a JSON Schema of spec files, for editors. It does not look inside expressions."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from gradspec.program.dtypes import DTYPE_SPELLINGS, DTYPES, FORMATS
from gradspec.program.further import ALL, SPELLINGS, Further
from gradspec.program.limits.sizes import MAX_ELEMENTS, MAX_RANK
from gradspec.program.modes import MOST_RANKS, RANKS
from gradspec.spec.checks import FUNCTION_KEYS, GRAPH_KEYS, LABEL_KEYS, SHARED_KEYS, STEP_KEYS
from gradspec.spec.descriptions import DESCRIPTIONS
from gradspec.spec.model import (
    IMPORTED_KEYS,
    INPUT_DTYPES,
    MAX_GRAPH_SIZE,
    MOST_SECONDS,
    NAMED_DOMAINS,
    OP_NAME,
    ParamSpec,
)
from gradspec.spec.parts import FLAGS
from gradspec.spec.reading import MAX_NAMES
from refgrad import OPS

Schema: TypeAlias = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_NULL: Schema = {"type": "null"}
_EXPRESSION: Schema = {"type": ["string", "number", "boolean"], "minLength": 1}
_LITERAL: Schema = {"not": {"type": "object"}}
_NAME = r"[A-Za-z_\u0080-\uffff][A-Za-z0-9_\u0080-\uffff]*"
_MODULE_ATTR: Schema = {"type": "string", "pattern": rf"^{_NAME}(\.{_NAME})*:{_NAME}$"}
_OP_NAME: Schema = {"type": "string", "pattern": f"^{OP_NAME}$"}
_KERNEL: Schema = {"type": "string", "pattern": rf"^{_NAME}(\.{_NAME})*:{_NAME}(\.{_NAME})*$"}


def _any(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list(item: Schema, **bounds: int) -> Schema:
    return {"type": "array", "items": item, **bounds}


def _pattern(spellings: Iterable[str]) -> str:
    """Build a pattern that ignores letter case, for which JSON Schema has no flag."""
    words = (re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word) for word in spellings)
    return f" *({'|'.join(words)}) *".replace(".", "[.]")


def _word(usual: Iterable[str], spellings: Iterable[str] = ()) -> Schema:
    """Accept any spelling of a word, and let the editor offer the usual ones."""
    offered = list(dict.fromkeys(usual))
    return _any({"enum": offered}, {**_TEXT, "pattern": f"^{_pattern(spellings or offered)}$"})


def _words(usual: Iterable[str], spellings: Iterable[str] = (), **bounds: int) -> Schema:
    one = _pattern(spellings or usual)
    separated = {**_TEXT, "pattern": f"^({one}(,|$))+ *$"}
    return _any(_list(_word(usual, spellings), **bounds), separated)


def _named(item: Schema) -> Schema:
    names = {"propertyNames": {"pattern": f"^{_NAME}$"}, "maxProperties": MAX_NAMES}
    return {"type": "object", "additionalProperties": item, **names}


def _record(part: str, keys: Mapping[str, Schema], *required: str) -> Schema:
    described = {key: {"description": DESCRIPTIONS[part][key], **own} for key, own in keys.items()}
    record = {"type": "object", "properties": described, "additionalProperties": False}
    return record | ({"required": list(required)} if required else {})


def _range(end: Schema) -> Schema:
    return _any(end, _record("range", {"min": end, "max": end}, "max"))


def _given(*keys: str) -> Schema:
    return {"required": list(keys), "properties": {key: {"not": _NULL} for key in keys}}


def _only(keys: Iterable[str]) -> Schema:
    """Require every other key to be absent or null."""
    return {"properties": dict.fromkeys(sorted(keys), True), "additionalProperties": _NULL}


_FLAG = _any({"type": "boolean"}, {**_TEXT, "pattern": f"^{_pattern(FLAGS)}$"})
_NAMES = _any(_list(_TEXT), _TEXT)
_OPTIONAL = _any(_EXPRESSION, _NULL)
_COUNT: Schema = {"type": ["integer", "string"], "minimum": 0}


def _input() -> Schema:
    bounds = ("min", "max", "above", "below", "distinct", "ascending", "trues")
    domain = _record("domain", dict.fromkeys(bounds, _OPTIONAL) | {"also": _list(_EXPRESSION)})
    domain["not"] = _any(_given("min", "above"), _given("max", "below"))
    placement = _any({"type": "integer"}, _word(["replicate", "partial"]))
    keys = {
        "shape": _any(_list(_COUNT | {"maximum": MAX_ELEMENTS}, maxItems=MAX_RANK), _TEXT),
        "dtype": _word(["float", "complex", "int", "bool", *FORMATS], INPUT_DTYPES),
        "domain": _any(_word(NAMED_DOMAINS), domain),
        "complex": _any(_FLAG, _NULL),
        "matrix": _any(_word(["invertible"]), _NULL),
        "count": _any(_range(_COUNT), _NULL),
        "placement": _any(placement, _list(placement, maxItems=2), _NULL),
        **dict.fromkeys(("ragged", "when"), _OPTIONAL),
        **dict.fromkeys(("grad", "optional", "broadcast", "closed"), _FLAG),
    }
    return _record("input", keys, "shape")


def _param() -> Schema:
    keys = dict.fromkeys(ParamSpec.model_fields, _OPTIONAL)
    keys |= {"choices": _list(_LITERAL, minItems=1), "one_of": _list(_EXPRESSION, minItems=1)}
    keys["steps"] = _list({"type": "integer", "not": {"const": 0}}, minItems=1)
    keys["default"] = _LITERAL
    ways = [
        _given(key) for key in keys if key not in ("min", "max", "per_axis", "steps", "default")
    ]
    drawn = _record("param", keys) | {"oneOf": [*ways, _given("min", "max")]}
    literal = {"type": ["string", "number", "boolean", "null"]}
    return _any(drawn, _list(_LITERAL, minItems=1), literal)


def _rare() -> Schema:
    keys = {"dims": _named(_range(_COUNT)), "inputs": _named(_input()), "params": _named(_param())}
    return _record("rare", keys) | {"minProperties": 1}


def _function() -> Schema:
    keys = {
        "takes": _any(_list(_TEXT, minItems=1, uniqueItems=True), _TEXT),
        "forward": _EXPRESSION,
        "backward": _any(_OPTIONAL, _named(_OPTIONAL)),
        "saves": _any(_NAMES, _NULL),
        "if_needed": _NAMES,
        "surrogate": _FLAG,
    }
    return _record("function", keys, "takes", "forward")


def _example() -> Schema:
    array = {"type": ["array", "number", "string"]}
    keys = {"g": array, "out": array, "grad": _named(array), "shows": {"type": "object"}}
    claims = _any(*map(_given, ("out", "grad", "shows")))
    return _record("example", keys) | claims | {"additionalProperties": _LITERAL}


def _graph() -> Schema:
    size = _range({"type": "integer", "minimum": 1, "maximum": MAX_GRAPH_SIZE})
    defined = _any(_list(_any(_word(sorted(OPS)), _OP_NAME)), _OP_NAME)
    keys = {"size": size, "favour": _any(_words(sorted(OPS)), defined), "in_place": _FLAG}
    return _record("graph", keys, "size")


def spec_schema(frameworks: Mapping[str, str]) -> Schema:
    """Build the schema. `frameworks` maps each spelling of the `framework` key to a name."""
    keys = {
        "id": {**_TEXT, "minLength": 1},
        "op": _OP_NAME,
        "kernels": _named(_KERNEL) | {"propertyNames": _word(frameworks.values(), frameworks)},
        "dims": _named(_range(_COUNT)),
        "inputs": _named(_input()) | {"minProperties": 1},
        "params": _named(_param()),
        "rarely": _list(_rare()),
        "forward": _EXPRESSION,
        "band": _record("band", {"forward": _OPTIONAL, "backward": _FLAG}),
        "examples": _list(_example()),
        "functions": _named(_function()),
        "mesh": {"enum": [[RANKS], [RANKS, RANKS]]},
        "capture": _FLAG,
        "graph": _graph(),
        "framework": _word(frameworks.values(), frameworks),
        "dtypes": _words(DTYPES, DTYPE_SPELLINGS, minItems=1),
        "derivatives": _words([*map(str, Further), ALL], SPELLINGS),
        **dict.fromkeys(("summary", "steps"), _TEXT),
        **dict.fromkeys(("let", "backward"), _named(_EXPRESSION)),
        **dict.fromkeys(("static", "recompute", "overwrites"), _NAMES),
        **dict.fromkeys(IMPORTED_KEYS, _MODULE_ATTR),
        "weights": _any(_MODULE_ATTR, {"type": "object", "additionalProperties": _NAMES}),
        "ranks": {"type": "integer", "minimum": 1, "maximum": MOST_RANKS},
        "timeout": {"type": "number", "exclusiveMinimum": 0, "maximum": MOST_SECONDS},
    }
    of_a_step = _given("reference", "model", "batch", "framework")
    of_expressions = keys.keys() - FUNCTION_KEYS - STEP_KEYS
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "gradspec spec",
        "description": "Which inputs to draw, and what to compute from them and differentiate.",
        **_record("spec", {key: _any(own, _NULL) for key, own in keys.items()}),
        "if": _given("graph"),
        "then": _only(GRAPH_KEYS),
        "else": {
            "if": _given("function"),
            "then": {"allOf": [_given("inputs", "framework"), _only(SHARED_KEYS | FUNCTION_KEYS)]},
            "else": {
                "if": _given("step"),
                "then": {"allOf": [of_a_step, _only(LABEL_KEYS | STEP_KEYS)]},
                "else": {"allOf": [_given("inputs", "forward"), _only(of_expressions)]},
            },
        },
    }
