"""The saved form of a behaviour's script."""

import re
from typing import Any, get_args

from gradspec.errors import unknown
from gradspec.program.ir import Node
from gradspec.program.saved import codecs
from gradspec.program.saved.calls import DTYPE, PLACEMENT, SHAPE, is_free_name, node_codec
from gradspec.program.saved.codecs import FLAG, Codec, Field, Key, optional, record, sequence, word
from gradspec.program.saved.structures import declared, tensors
from gradspec.program.saved.usages import STRIDES
from gradspec.program.script import Script
from gradspec.program.steps import (
    Action,
    Backward,
    Block,
    Call,
    Custom,
    Function,
    Grad,
    Jvp,
    Observe,
    ObserveLayout,
    Step,
    Verb,
    Vjp,
)

_OWN_NAMES = re.compile(r"program|(g|grad)_\w+", re.ASCII)
"""Reserved names that a saved script may hold, because gradspec itself gives them."""
_NAME = codecs.scalar(
    "an identifier that is not reserved",
    lambda data: is_free_name(data) or (isinstance(data, str) and _OWN_NAMES.fullmatch(data)),
)
_NAMES, _RESULTS, _TYPES = sequence(_NAME), sequence(optional(_NAME)), tensors(_NAME)
_KEY = codecs.words("words", " #-")
_LAYOUT = sequence(PLACEMENT, 2, 1)
_OPTIONS = {
    "function": _NAME,
    "y": codecs.NUMBER,
    "rate": codecs.NUMBER,
    "layout": _LAYOUT,
    "shape": SHAPE,
    "dtype": DTYPE,
}


def _load_options(data: Any, key: Key) -> dict[str, Any]:
    named = codecs.table(word("option", _OPTIONS), codecs.ANYTHING).load(data, key)
    return {name: _OPTIONS[name].load(part, (*key, name)) for name, part in named.items()}


def _dump_step(step: Step) -> Any:
    return next(codec.dump(step) for kind, codec in _KINDS.values() if isinstance(step, kind))


def _load_step(data: Any, key: Key) -> Any:
    codecs.expect(isinstance(data, dict) and data, key, "a step", data)
    if (tag := next((tag for tag in _KINDS if tag in data), None)) is None:
        raise codecs.BadCase(key, unknown("step", next(iter(data)), _KINDS))
    return _KINDS[tag][1].load(data, key)


def _dump_options(options: dict[str, Any]) -> dict[str, Any]:
    return {name: _OPTIONS[name].dump(value) for name, value in options.items()}


_STEPS = Field("steps", sequence(Codec(_dump_step, _load_step)), [])
_IN, _OUT = Field("arguments", _NAMES, []), Field("results", _NAMES, [])
_G, _FUNCTION = Field("cotangents", _NAMES, []), Field("function", _NAME)
_OUTPUTS = Field("outputs", sequence(_NAME, least=1))
_WITH = Field("options", Codec(_dump_options, _load_options), {})
_ROLE = word("role", ("output", "gradient", "tangent", "trained"))
_NAME_OR_EMPTY = codecs.converted(optional(_NAME), lambda x: x or None, lambda x: x or "")
_FIELDS: dict[type, dict[str, Field]] = {
    Call: {"call": _FUNCTION, "in": _IN, "out": Field("results", _RESULTS)},
    Vjp: {"vjp": _FUNCTION, "in": _IN, "g": _G, "out": _OUT},
    Jvp: {
        "jvp": _FUNCTION,
        "in": _IN,
        "moved": Field("moved", _NAMES),
        "tangents": Field("tangents", _NAMES),
        "out": _OUT,
    },
    Grad: {
        "grad": _OUTPUTS,
        "g": _G,
        "in": Field("inputs", _NAMES),
        "out": _OUT,
        "fills": Field("fills", FLAG, False),
        "last": Field("is_last", FLAG, False),
    },
    Backward: {"backward": _OUTPUTS, "g": _G, "retain": Field("retain", FLAG, False)},
    Action: {
        "do": Field("verb", word("verb", get_args(Verb))),
        "in": _IN,
        "out": _OUT,
        "options": _WITH,
    },
    Block: {
        "with": Field("kind", word("block", ("no_grad", "autocast", "may_raise", "train"))),
        "options": _WITH,
        "steps": _STEPS,
    },
    Observe: {
        "show": Field("name", _NAME),
        "as": Field("key", _KEY),
        "role": Field("role", _ROLE, "output"),
        "of": Field("of", _NAME_OR_EMPTY, None),
    },
    ObserveLayout: {
        "show_layout": Field("name", _NAME),
        "as": Field("key", _KEY),
        "allowed": Field("allowed", sequence(optional(_LAYOUT))),
    },
}
_KINDS: dict[str, tuple[type, Codec]] = {
    "op": (Node, node_codec(_NAME)),
    **{next(iter(fields)): (kind, record(kind, fields)) for kind, fields in _FIELDS.items()},
}
"""Each kind of step by its first key, which identifies it in a saved script."""

_MARKS = codecs.converted(sequence(word("mark", ("static", "recompute"))), sorted, frozenset)
_BODY = {
    "name": Field("name", _NAME),
    "takes": Field("parameters", _NAMES, []),
    "steps": _STEPS,
    "returns": Field("results", _RESULTS),
    "types": Field("types", _TYPES),
    "other_types": Field("other_types", sequence(_TYPES), []),
    "marks": Field("marks", _MARKS, []),
    "asides": Field("asides", _NAMES, []),
}
_CUSTOM = record(
    Custom,
    {
        "saved": Field("saved", _NAMES, []),
        "backward": Field("backward", record(Function, _BODY)),
        "if_needed": Field("if_needed", _NAMES, []),
        "surrogate": Field("is_surrogate", FLAG, False),
    },
)
_FUNCTIONS = codecs.converted(
    sequence(record(Function, {**_BODY, "custom": Field("custom", optional(_CUSTOM), None)})),
    lambda functions: functions.values(),
    lambda functions: {function.name: function for function in functions},
)
SCRIPT = record(
    Script,
    {
        "dtype": Field("dtype", DTYPE),
        "inputs": Field("inputs", declared(_NAME)),
        "cotangents": Field("cotangents", declared(_NAME), []),
        "functions": Field("functions", _FUNCTIONS, []),
        "steps": _STEPS,
        "types": Field("types", _TYPES),
        "layouts": Field("layouts", codecs.table(_NAME, _LAYOUT), {}),
        "mesh": Field("mesh", sequence(codecs.integer(2, 2), 2, 1), [2]),
        "draws": Field("draws", sequence(_KEY), []),
        "behaviour": Field("is_behaviour", FLAG, True),
        "dumps": Field("dumps", FLAG, False),
        "strides": Field("strides", STRIDES, {}),
        "overwritten": Field("overwritten", codecs.converted(_NAMES, sorted, frozenset), []),
    },
)
