"""The saved form of a behaviour's script."""

import re
from typing import Any

from gradspec.errors import unknown
from gradspec.program.ir import Node
from gradspec.program.saved.calls import DTYPE, PLACEMENT, SHAPE, is_free_name, node_codec
from gradspec.program.saved.codecs import (
    FLAG,
    NUMBER,
    BadCase,
    Codec,
    Field,
    Key,
    converted,
    expect,
    integer,
    optional,
    record,
    scalar,
    sequence,
    table,
    word,
    words,
)
from gradspec.program.saved.structures import STRIDES, declared, tensors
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
    Vjp,
)

_OWN_NAMES = re.compile(r"program|(g|grad)_\w+", re.ASCII)
"""Reserved names that a saved script may hold, because gradspec itself gives them."""
_NAME = scalar(
    "an identifier that is not reserved",
    lambda data: is_free_name(data) or (isinstance(data, str) and _OWN_NAMES.fullmatch(data)),
)
_NAMES, _RESULTS, _TYPES = sequence(_NAME), sequence(optional(_NAME)), tensors(_NAME)
_KEY = words("words", " #-")
_LAYOUT = sequence(PLACEMENT, 2, 1)
_OPTIONS = {
    "function": _NAME,
    "y": NUMBER,
    "rate": NUMBER,
    "layout": _LAYOUT,
    "shape": SHAPE,
    "dtype": DTYPE,
}
_VERBS = (
    *("read_gradient", "clear", "hook", "unhook", "watch", "watched", "optimizer", "descend"),
    *("multiply_in_place", "add_in_place", "to_local", "from_local", "redistribute"),
)


def _load_options(data: Any, key: Key) -> dict[str, Any]:
    named = table(word("option", _OPTIONS), scalar("anything", lambda _: True)).load(data, key)
    return {name: _OPTIONS[name].load(part, (*key, name)) for name, part in named.items()}


def _dump_step(step: Step) -> Any:
    return next(codec.dump(step) for kind, codec in _KINDS.values() if isinstance(step, kind))


def _load_step(data: Any, key: Key) -> Any:
    expect(isinstance(data, dict) and data, key, "a step", data)
    if (tag := next((tag for tag in _KINDS if tag in data), None)) is None:
        raise BadCase(key, unknown("step", next(iter(data)), _KINDS))
    return _KINDS[tag][1].load(data, key)


def _step(kind: type, fields: dict[str, Field]) -> tuple[type, Codec]:
    return kind, record(kind, fields)


_STEPS = Field("steps", sequence(Codec(_dump_step, _load_step)), [])
_IN, _OUT = Field("arguments", _NAMES, []), Field("results", _NAMES, [])
_G, _FUNCTION = Field("cotangents", _NAMES, []), Field("function", _NAME)
_OUTPUTS = Field("outputs", sequence(_NAME, least=1))
_WITH = Field(
    "options",
    Codec(lambda given: {k: _OPTIONS[k].dump(v) for k, v in given.items()}, _load_options),
    {},
)
_KINDS: dict[str, tuple[type, Codec]] = {
    "op": (Node, node_codec(_NAME)),
    "call": _step(Call, {"call": _FUNCTION, "in": _IN, "out": Field("results", _RESULTS)}),
    "vjp": _step(Vjp, {"vjp": _FUNCTION, "in": _IN, "g": _G, "out": _OUT}),
    "jvp": _step(
        Jvp,
        {
            "jvp": _FUNCTION,
            "in": _IN,
            "moved": Field("moved", _NAMES),
            "tangents": Field("tangents", _NAMES),
            "out": _OUT,
        },
    ),
    "grad": _step(
        Grad,
        {
            "grad": _OUTPUTS,
            "g": _G,
            "in": Field("inputs", _NAMES),
            "out": _OUT,
            "fills": Field("fills", FLAG, False),
        },
    ),
    "backward": _step(
        Backward, {"backward": _OUTPUTS, "g": _G, "retain": Field("retain", FLAG, False)}
    ),
    "do": _step(
        Action,
        {"do": Field("verb", word("verb", _VERBS)), "in": _IN, "out": _OUT, "options": _WITH},
    ),
    "with": _step(
        Block,
        {
            "with": Field("kind", word("block", ("no_grad", "autocast", "may_raise", "train"))),
            "options": _WITH,
            "steps": _STEPS,
        },
    ),
    "show": _step(
        Observe,
        {
            "show": Field("name", _NAME),
            "as": Field("key", _KEY),
            "role": Field(
                "role", word("role", ("output", "gradient", "tangent", "trained")), "output"
            ),
            "of": Field(
                "of", converted(optional(_NAME), lambda x: x or None, lambda x: x or ""), None
            ),
        },
    ),
    "show_layout": _step(
        ObserveLayout,
        {
            "show_layout": Field("name", _NAME),
            "as": Field("key", _KEY),
            "allowed": Field("allowed", sequence(optional(_LAYOUT))),
        },
    ),
}

_MARKS = converted(sequence(word("mark", ("static", "recompute"))), sorted, frozenset)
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
_FUNCTIONS = converted(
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
        "layouts": Field("layouts", table(_NAME, _LAYOUT), {}),
        "mesh": Field("mesh", sequence(integer(2, 2), 2, 1), [2]),
        "draws": Field("draws", sequence(_KEY), []),
        "behaviour": Field("is_behaviour", FLAG, True),
        "dumps": Field("dumps", FLAG, False),
        "strides": Field("strides", STRIDES, {}),
        "overwritten": Field("overwritten", converted(_NAMES, sorted, frozenset), []),
    },
)
