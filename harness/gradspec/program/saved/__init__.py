"""Save a case as plain data, and read it back. Every later release must read this format.

A case that is read is untrusted, because its names and options become Python source.
"""

import json
from dataclasses import replace
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from gradspec.errors import CannotRun
from gradspec.program.case import Case, Structure
from gradspec.program.defined import definitions_of
from gradspec.program.dtypes import FORMATS, Array, real_dtype
from gradspec.program.ir import Input
from gradspec.program.modes import Mode
from gradspec.program.patterns import Pattern
from gradspec.program.saved import codecs
from gradspec.program.saved.codecs import BadCase, Codec, Field, Key, expect, record, sequence
from gradspec.program.saved.defined import Define, defined_ops
from gradspec.program.saved.patterns import pattern_codec
from gradspec.program.saved.scripts import SCRIPT
from gradspec.program.saved.soundness import check_interpretation, check_script
from gradspec.program.saved.structures import STRUCTURE
from gradspec.program.script import Runnable, Script
from gradspec.program.stacked import fits_its_dtype
from refgrad.tape import setting

__all__ = ["FORMAT", "BadCase", "dump_case", "dump_runnable", "load_case", "read_case"]

FORMAT = 1
_MAX_BYTES = 50_000_000
_MAX_VALUES = 50_000_000
_ELEMENTS = {
    "float": codecs.NUMBER,
    "int": codecs.integer(-(2**63), 2**63 - 1),
    "bool": codecs.FLAG,
}
_MODE_TEXT = codecs.text("a mode", r"[A-Za-z0-9_:+ ]{1,100}")


def dump_runnable(runnable: Runnable) -> dict[str, Any]:
    if isinstance(runnable, Structure):
        return {"program": STRUCTURE.dump(runnable)}
    return {"script": SCRIPT.dump(runnable)}


def dump_case(case: Case) -> dict[str, Any]:
    """Return the case as strict JSON data, without the spec lines that its steps came from."""
    values, definitions = _values(case.runnable), definitions_of(case.runnable.ops)
    return {
        "format": FORMAT,
        "mode": str(case.mode),
        **({"definitions": definitions} if definitions else {}),
        **dump_runnable(case.runnable),
        "values": values.dump(case.values),
        **({"earlier": sequence(values).dump(case.earlier)} if case.earlier else {}),
    }


def load_case(data: Any, define: Define = lambda _: {}) -> Case:
    """Build a case from JSON data, or raise `BadCase`. `spec/defined/saved.py` passes `define`."""
    expect(isinstance(data, dict), (), "a mapping", data)
    if type(number := data.get("format")) is int and number > FORMAT:
        cause = f"format {number} is newer than {FORMAT}, which this gradspec reads; upgrade it"
        raise BadCase(("format",), cause)
    name, codec = ("script", SCRIPT) if "script" in data else ("program", STRUCTURE)
    fields = {
        "format": Field("format", codecs.integer(1, FORMAT)),
        "mode": Field("mode", Codec(str, _load_mode)),
        "definitions": Field("definitions", codecs.ANYTHING, {}),
        name: Field("runnable", codec),
        "values": Field("values", codecs.ANYTHING),
        "earlier": Field("earlier", codecs.ANYTHING, []),
    }
    with setting(defined_ops, define(data["definitions"]) if "definitions" in data else {}):
        parts = record(dict, fields).load(data, ())
    runnable = parts["runnable"]
    if isinstance(runnable, Script):
        check_script(runnable, (name,))
    # A pattern of a few bytes can stand for a million elements, so count before making any array.
    sets = 1 + (len(parts["earlier"]) if isinstance(parts["earlier"], list) else 0)
    if sets * sum(prod(x.shape) for x in runnable.slots) > _MAX_VALUES:
        raise BadCase(("values",), f"with `earlier`, they are over {_MAX_VALUES:,} elements")
    values = _values(runnable).load(parts["values"], ("values",))
    earlier = sequence(_values(runnable)).load(parts["earlier"], ("earlier",))
    if isinstance(runnable, Script):
        check_interpretation(runnable, values, (name,))
    return Case(runnable, parts["mode"], values, earlier)


def read_case(path: Path, define: Define = lambda _: {}) -> Case:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise CannotRun(f"{path}: the file is larger than {_MAX_BYTES} bytes")
        return load_case(json.loads(path.read_bytes()), define)
    except OSError as error:
        raise CannotRun(f"{path}: cannot read the file: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"{path}: not valid JSON: {error}") from None
    except BadCase as error:
        raise CannotRun(f"{path}: {error}") from None


def _load_mode(data: Any, key: Key) -> Any:
    return codecs.parsed(Mode.parse).load(_MODE_TEXT.load(data, key), key)


def _values(runnable: Runnable) -> Codec:
    fields = {x.name: Field(x.name, _array(x, runnable.dtype_of(x))) for x in runnable.slots}
    return record(dict, fields)


def _array(x: Input, dtype: str) -> Codec:
    """Make a codec that gives a pattern, or else lists the elements in row-major order."""
    if x.is_complex:
        return _complex_array(x, dtype)
    elements = sequence(_ELEMENTS[x.kind], prod(x.shape), prod(x.shape))

    patterns = pattern_codec(x, _ELEMENTS[x.kind])

    def shortened(flat: Array) -> Array:
        if dtype not in FORMATS:
            return flat
        short = flat.astype(FORMATS[dtype].carrier).astype(str).astype(np.float64)
        return np.where(FORMATS[dtype].round(short) == flat, short, flat)

    def dump(array: Array) -> Any:
        flat = np.ravel(array).astype(x.wide_dtype)
        if not (own := Pattern.of(flat)):
            return elements.dump(shortened(flat).tolist())
        return patterns.dump(own if own.step else replace(own, table=shortened(own.table)))

    def load(data: Any, key: Key) -> Array:
        if isinstance(data, dict):
            array = patterns.load(data, key).array(x.shape)
        else:
            array = np.array(elements.load(data, key), x.wide_dtype).reshape(x.shape)
        if not fits_its_dtype(x, array):
            raise BadCase(key, f"{x.name} is passed as {dtype}, which cannot hold these values")
        return FORMATS[dtype].round(array) if dtype in FORMATS else array

    return Codec(dump, load)


def _complex_array(x: Input, dtype: str) -> Codec:
    part = _array(replace(x, is_complex=False), real_dtype(dtype))

    def joined(real: Array, imag: Array) -> Array:
        array = np.empty(x.shape, x.wide_dtype)
        array.real, array.imag = real, imag
        return array

    parts = record(joined, {name: Field(name, part) for name in ("real", "imag")})
    return Codec(lambda array: parts.dump({"real": array.real, "imag": array.imag}), parts.load)
