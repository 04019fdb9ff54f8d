"""The saved form of the way in which a program is called."""

from dataclasses import fields
from typing import Any, get_args

from gradspec.errors import unknown
from gradspec.program.calls import MOST_CALLS
from gradspec.program.constructs import (
    MOST_STEPS,
    Autocast,
    Branches,
    Construct,
    CustomRule,
    Loop,
    Slope,
)
from gradspec.program.dtypes import DTYPES, HALF_DTYPES, WHOLE_DTYPES
from gradspec.program.limits.sizes import MAX_RANK
from gradspec.program.saved import codecs
from gradspec.program.saved.calls import NAME
from gradspec.program.saved.codecs import FLAG, BadCase, Codec, Field, Key, optional, sequence, word
from gradspec.program.saved.other_calls import other_call
from gradspec.program.usage import (
    HIGHEST_ORDER,
    MOST_VMAPS,
    Batch,
    Change,
    Derivative,
    Interface,
    Strides,
)

_MOST_SAMPLES = 64
_MOST_THREADS = 64
_MOST_CONSTRUCTS = 6
_AXIS = codecs.integer(0, MAX_RANK)
_LEVEL = codecs.integer(0, HIGHEST_ORDER + MOST_VMAPS)
STRIDES = codecs.table(codecs.words("a name"), word("strides", get_args(Strides)))


def _load_derivative(data: Any, key: Key) -> Derivative:
    codecs.expect(isinstance(data, str), key, "a word", data)
    try:
        return Derivative(data)
    except ValueError as error:
        raise BadCase(key, f"unknown derivative {data[:60]!r}: {error}") from None


_BATCH = codecs.record(
    Batch,
    {
        "size": Field("size", codecs.integer(1, _MOST_SAMPLES)),
        "inputs": Field("inputs", codecs.table(NAME, _AXIS), {}),
        "seeds": Field("seeds", optional(_AXIS), None),
        "last_in_results": Field("is_last_in_results", FLAG, False),
    },
)
_CONTROL = codecs.converted(optional(NAME), lambda x: x or None, lambda x: x or "")
_OF_CONSTRUCTS = {
    "control": Field("control", _CONTROL, None),
    "pairs": Field("pairs", codecs.table(NAME, NAME), {}),
    "holds_checkpoints": Field("holds_checkpoints", FLAG, False),
    "closes_over": Field("closes_over", FLAG, False),
    "in_python": Field("in_python", FLAG, False),
    "length": Field("length", codecs.integer(1, MOST_STEPS)),
    "scanned": Field("scanned", sequence(NAME), []),
    "reverse": Field("reverse", FLAG, False),
    "slope": Field("slope", word("slope", get_args(Slope)), "constant"),
    "jvp": Field("has_jvp", FLAG, False),
    "batching_rule": Field("has_batching_rule", FLAG, False),
    "dtype": Field("dtype", word("dtype of autocast", HALF_DTYPES)),
    "outside_the_compiler": Field("is_outside_the_compiler", FLAG, False),
}


def _construct(tag: str, kind: type[Construct]) -> Codec:
    """Make a codec in which the key `tag` says the kind, and holds the ops."""
    own = {field.name for field in fields(kind)}
    others = {name: field for name, field in _OF_CONSTRUCTS.items() if field.attribute in own}
    return codecs.record(kind, {tag: Field("ops", sequence(NAME)), **others})


_KINDS: dict[str, type[Construct]] = {
    "cond": Branches,
    "loop": Loop,
    "custom": CustomRule,
    "autocast": Autocast,
}
_CODECS = {kind: _construct(tag, kind) for tag, kind in _KINDS.items()}


def _load_construct(data: Any, key: Key) -> Any:
    codecs.expect(isinstance(data, dict) and data, key, "a construct", data)
    if (tag := next((tag for tag in _KINDS if tag in data), None)) is None:
        raise BadCase(key, unknown("construct", next(iter(data)), _KINDS))
    own = _CODECS[_KINDS[tag]].load(data, key)
    if isinstance(own, Branches | CustomRule):
        has_predicate = isinstance(own, Branches) or own.slope == "branch"
        if has_predicate != bool(own.control):
            raise BadCase(key, "`control` must name a predicate if and only if there is a branch")
    return own


_CONSTRUCT = Codec(lambda own: _CODECS[type(own)].dump(own), _load_construct)
_CHANGE = codecs.record(
    Change, {"name": Field("name", NAME), "through_view": Field("through_view", FLAG, False)}
)
_CALL = other_call(STRIDES, codecs.integer(1, _MOST_SAMPLES))
USAGE_FIELDS = {
    "derivative": Field("derivative", Codec(str, _load_derivative), "reverse"),
    "strides": Field("strides", STRIDES, {}),
    "first_without_gradients": Field("first_without_gradients", FLAG, False),
    "batches": Field("batches", sequence(_BATCH, MOST_VMAPS), []),
    "interface": Field("interface", word("interface", get_args(Interface)), "usual"),
    "compiled_at": Field("compiled_at", optional(_LEVEL), None),
    "recomputed_at": Field("recomputed_at", _LEVEL, 0),
    "constructs": Field("constructs", sequence(_CONSTRUCT, _MOST_CONSTRUCTS), []),
    "dtypes": Field("dtypes", codecs.table(NAME, word("dtype", (*DTYPES, *WHOLE_DTYPES))), {}),
    "dtype_argument": Field("has_dtype_argument", FLAG, False),
    "unasked": Field("unasked", sequence(NAME), []),
    "updates": Field("updates", sequence(NAME), []),
    "caller_ops": Field("caller_ops", sequence(NAME), []),
    "changed": Field("changed", optional(_CHANGE), None),
    "calls": Field("calls", sequence(_CALL, MOST_CALLS - 1), []),
    "forwards_first": Field("forwards_first", FLAG, False),
    "threads": Field("threads", codecs.integer(1, _MOST_THREADS), 1),
}
"""One for each field of `Usage`."""
