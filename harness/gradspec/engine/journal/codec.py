"""Encode events as JSON, guided by their type annotations, so a file never names a class."""

import collections.abc
import dataclasses
import functools
import typing
from types import NoneType, UnionType
from typing import Any, Literal

from gradspec.engine.journal.cases import ARRAY, CASE, MODE, TEXT
from gradspec.program.case import Case
from gradspec.program.dtypes import DTYPES, Array
from gradspec.program.modes import Mode
from gradspec.program.saved import codecs
from gradspec.program.saved.codecs import Codec, Field, Key, converted, expect, scalar

_MAX_ITEMS = 2**31
_LEAVES: dict[object, Codec] = {
    Any: scalar("anything", lambda _: True),
    str: TEXT,
    bool: converted(codecs.FLAG, bool, bool),
    int: converted(scalar("an integer", lambda data: type(data) is int), int, int),
    float: converted(codecs.NUMBER, float, float),
    Mode: MODE,
    Case: CASE,
    Array: ARRAY,
}
_LEAVES[int | tuple[int, ...] | None] = codecs.optional(codecs.one_or_several(_LEAVES[int]))
_NAMED = {"dtype": codecs.word("dtype", DTYPES), "mode": converted(MODE, Mode.parse, str)}
"""String fields that are validated by name, because the reports parse their values."""


@functools.cache
def codec_for(hint: Any) -> Codec:
    if hint in _LEAVES:
        return _LEAVES[hint]
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _record(hint)
    origin, members = typing.get_origin(hint), typing.get_args(hint)
    if origin is Literal:
        return codecs.word("word", members)
    if origin in (UnionType, typing.Union) and members[1:] == (NoneType,):
        return codecs.optional(codec_for(members[0]))
    if origin is tuple and members[-1] is not ...:
        return _tuple(members)
    if origin is collections.abc.Mapping:
        if members[0] is str:
            return codecs.table(TEXT, codec_for(members[1]))
        pairs = codecs.sequence(_tuple(members), _MAX_ITEMS)
        return converted(pairs, lambda mapping: mapping.items(), dict)
    if origin in (tuple, list, frozenset, collections.abc.Sequence):
        build = list if origin is collections.abc.Sequence else origin
        order = functools.partial(sorted, key=repr) if origin is frozenset else list
        return converted(codecs.sequence(codec_for(members[0]), _MAX_ITEMS), order, build)
    raise TypeError(f"a journal has no form for {hint}")


def _tuple(members: tuple[Any, ...]) -> Codec:
    items = [codec_for(member) for member in members]

    def load(data: Any, key: Key) -> tuple[Any, ...]:
        expect(isinstance(data, list) and len(data) == len(items), key, f"{len(items)} items", data)
        return tuple(item.load(data[n], (*key, n)) for n, item in enumerate(items))

    return Codec(lambda row: [item.dump(x) for item, x in zip(items, row, strict=True)], load)


def _record(kind: type) -> Codec:
    """Build the codec of a dataclass. A field is saved under its name, or its metadata's `key`.

    A field at its default is left out, so adding a field with a default needs no new format.
    """
    hints, fields = typing.get_type_hints(kind), {}
    for own in (own for own in dataclasses.fields(kind) if own.metadata.get("saved", True)):
        hint = hints[own.name]
        codec = _NAMED[own.name] if own.name in _NAMED and hint is str else codec_for(hint)
        has_factory = own.default_factory is not dataclasses.MISSING
        default = typing.cast(Any, own.default_factory)() if has_factory else own.default
        saved = codecs.REQUIRED if default is dataclasses.MISSING else codec.dump(default)
        fields[own.metadata.get("key", own.name)] = Field(own.name, codec, saved)
    return codecs.record(kind, fields)
