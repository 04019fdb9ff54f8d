"""Encode cases and arrays for the journal.

A case is validated like a saved case, because its names end up in generated source.
"""

import base64
import zlib
from typing import Any

import numpy as np

from gradspec.program.case import Case, FunctionArguments
from gradspec.program.dtypes import Array
from gradspec.program.limits.sizes import MAX_TOTAL
from gradspec.program.modes import Mode
from gradspec.program.patterns import LARGE_SIZE
from gradspec.program.saved import codecs, dump_case
from gradspec.program.saved.calls import DTYPE, NAME, PLACEMENT
from gradspec.program.saved.codecs import BadCase, Codec, Field, Key
from gradspec.program.saved.structures import declared
from gradspec.spec.defined.saved import load_case

TEXT = codecs.scalar("text", lambda data: isinstance(data, str))
_MOST_UNPACKED_BYTES = 16 * MAX_TOTAL
_ARRAY_FIELDS = {
    "dtype": codecs.text("a little-endian dtype", r"<[fiuc](2|4|8|16)|\|[biu]1"),
    "shape": codecs.sequence(codecs.integer(0, 2**31), 32),
    "bytes": TEXT,
}
_ARRAY = codecs.record(
    dict,
    {key: Field(key, codec) for key, codec in _ARRAY_FIELDS.items()}
    | {"zlib": Field("zlib", codecs.FLAG, False)},
)


def _dump_array(value: Array) -> Any:
    array = np.asarray(value)
    array = array.astype(array.dtype.newbyteorder("<"))
    is_packed = array.size > LARGE_SIZE
    raw = zlib.compress(array.tobytes()) if is_packed else array.tobytes()
    text = base64.b64encode(raw).decode()
    return _ARRAY.dump(
        {"dtype": array.dtype.str, "shape": array.shape, "bytes": text, "zlib": is_packed}
    )


def _load_array(data: Any, key: Key) -> Array:
    own = _ARRAY.load(data, key)
    try:
        raw = base64.b64decode(own["bytes"])
        if own["zlib"]:
            raw = zlib.decompressobj().decompress(raw, _MOST_UNPACKED_BYTES)
        return np.frombuffer(raw, own["dtype"]).reshape(own["shape"])
    except (ValueError, zlib.error) as error:
        raise BadCase(key, f"not an array: {error}") from None


ARRAY = Codec(_dump_array, _load_array)
MODE = codecs.parsed(Mode.parse)
_OF_A_FUNCTION = codecs.record(
    dict,
    {
        "arguments": Field("inputs", declared(NAME)),
        "dtype": Field("dtype", DTYPE),
        "placements": Field("placements", codecs.table(NAME, PLACEMENT)),
        "mode": Field("mode", MODE),
        "values": Field("values", codecs.table(NAME, ARRAY)),
    },
)
"""The case of a `function` spec, which has only arguments and so cannot be a saved case."""


def _dump_case(case: Case) -> Any:
    if isinstance(case.runnable, FunctionArguments):
        return _OF_A_FUNCTION.dump(vars(case.runnable) | vars(case))
    return dump_case(case)


def _load_case(data: Any, key: Key) -> Case:
    if isinstance(data, dict) and "arguments" in data:
        own = _OF_A_FUNCTION.load(data, key)
        arguments = FunctionArguments(own["inputs"], own["dtype"], own["placements"])
        return Case(arguments, own["mode"], own["values"])
    try:
        return load_case(data)
    except BadCase as error:
        raise BadCase((*key, *error.key), error.cause) from None


CASE = Codec(_dump_case, _load_case)
