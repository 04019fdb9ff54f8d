"""The keys of a known-failure file, and the spellings that each takes."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, TypeAlias, get_args

from gradspec.codegen.target import CPU
from gradspec.errors import nearest, unknown
from gradspec.findings.known.condition import ANY
from gradspec.findings.known.entry import is_range
from gradspec.findings.known.wrong_elements import TESTS, Trigger
from gradspec.oracle.failure import FailureKind
from gradspec.program.case import Case
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.program.saved import BadCase, load_case
from gradspec.program.saved.codecs import (
    FLAG,
    REQUIRED,
    Codec,
    Key,
    integer,
    optional,
    parsed,
    scalar,
    sequence,
    text,
    word,
)
from gradspec.program.usage import Derivative
from gradspec.spec.parts import as_flag, as_list
from gradspec.text import folded
from refgrad import OPS

FORMAT = 1

Fields: TypeAlias = Mapping[str, tuple[Codec, Any]]
"""For each key, how it is read, and its default."""


def _spelled(respell: Callable[[str], Any], codec: Codec) -> Codec:
    def load(data: Any, key: Key) -> Any:
        return codec.load(respell(data) if isinstance(data, str) else data, key)

    return Codec(codec.dump, load)


def _or_keyword(keywords: Collection[str], codec: Codec) -> Codec:
    return _spelled(lambda data: folded(data) if folded(data) in keywords else data, codec)


def _several(item: Codec, least: int = 0) -> Codec:
    return _spelled(as_list, sequence(_spelled(folded, item), least=least))


def _load_case(data: Any, key: Key) -> Case:
    try:
        return load_case(data)
    except BadCase as error:
        raise BadCase((*key, *error.key), error.cause) from None


def _load_trigger(data: Any, key: Key) -> Trigger:
    match = isinstance(data, str) and re.fullmatch(r"(\w+) +is +(\w+)", data)
    if not match:
        raise BadCase(key, f"expected an input and a trait, as in 'x is zero', not {data!r}")
    return Trigger(match[1], word("trait", TESTS).load(match[2], key))


def _number(what: str, low: float, high: float) -> Codec:
    return optional(scalar(what, lambda data: type(data) in (int, float) and low <= data <= high))


_ERROR = _number("a number from 0 to 1", 0, 1)
_FINITE = _number("a finite number", -1e300, 1e300)
_ID = text("letters, digits and dashes, in quotes if they look like a number", r"[\w.-]{1,80}")
_TEXT = scalar("text", lambda data: isinstance(data, str))
_WORDS = scalar("some text", lambda data: isinstance(data, str) and data.strip())
_VERSIONS = scalar(
    f"a range such as '>=2.1,<2.3' or '==2.2.0', or {ANY}",
    lambda data: isinstance(data, str) and is_range(data),
)
_FINGERPRINTS = text("fingerprints of 8 hex digits, in quotes", r"(\s*+[0-9a-f]{8}\b)*+\s*")

_ITEMS = sequence(scalar("anything", lambda _: True), 100_000)

FILE: Fields = {
    "format": (integer(1, FORMAT), REQUIRED),
    "known": (optional(_ITEMS), None),
    "judged": (optional(_ITEMS), None),
}
ENTRY: Fields = {
    "id": (_ID, REQUIRED),
    "backend": (_WORDS, REQUIRED),
    "versions": (_or_keyword([ANY], _VERSIONS), REQUIRED),
    "reason": (_WORDS, REQUIRED),
    "ops": (optional(_several(word("op", [*OPS, ANY]), 1)), None),
    "spec": (optional(_or_keyword([ANY], _WORDS)), None),
    "kind": (_spelled(folded, word("kind", get_args(FailureKind))), REQUIRED),
    "site": (_or_keyword(["forward", "backward"], _TEXT), ""),
    "modes": (_several(parsed(Mode.parse), 1), REQUIRED),
    "traits": (_several(_WORDS), []),
    "dtypes": (_several(parsed(parse_dtype)), []),
    "extent": (optional(scalar("a mapping", lambda data: isinstance(data, dict))), None),
    "flaky": (_spelled(as_flag, FLAG), False),
    "case": (Codec(str, _load_case), REQUIRED),
}
EXTENT: Fields = {
    "error": (_FINITE, None),
    "largest_error": (_ERROR, None),
    "downstream_error": (_ERROR, None),
    "factor": (_FINITE, None),
    "where": (_several(Codec(str, _load_trigger)), []),
    "gradients": (_several(_WORDS), []),
    "options": (_several(text("an option as NAME=VALUE", r"\w+=.+")), []),
    "least_size": (optional(integer(0, 2**62)), None),
}
SEEN: Fields = {"same_as": (_ID, REQUIRED), "seen": (_FINGERPRINTS, REQUIRED)}
JUDGED: Fields = {
    "backend": (_WORDS, REQUIRED),
    "device": (_spelled(folded, _WORDS), CPU),
    "checks": (_ITEMS, []),
}
JUDGED_GROUP: Fields = {
    "specs": (_spelled(as_list, sequence(_WORDS, 100_000)), REQUIRED),
    "modes": (_several(parsed(Mode.parse), 1), REQUIRED),
    "dtypes": (_several(parsed(parse_dtype)), []),
    "derivatives": (_several(word("derivative", [kind.value for kind in Derivative])), []),
    "with": (_spelled(as_list, sequence(_WORDS, 10_000)), []),
}


def read_fields(fields: Fields, data: Any, key: Key, parts: dict[str, Any]) -> Iterator[BadCase]:
    """Puts each value that can be read in `parts`, and gives an error for each of the others."""
    if not isinstance(data, dict):
        yield BadCase(key, f"expected a mapping with the keys {', '.join(fields)}")
        return
    misspelled = set()
    for name in (name for name in data if name not in fields):
        misspelled.add(nearest(name, fields))
        yield BadCase((*key, name), unknown("key", name, fields))
    for name, (codec, default) in fields.items():
        value = default if data.get(name) is None else data[name]
        if name in misspelled and name not in data:
            continue
        if value is REQUIRED:
            state = "empty" if name in data else "missing"
            yield BadCase((*key, name) if name in data else key, f"the key {name!r} is {state}")
            continue
        try:
            parts[name] = codec.load(value, (*key, name))
        except BadCase as error:
            yield error
