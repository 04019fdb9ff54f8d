"""Small codecs from which a format is declared once, for both writing and reading."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gradspec.errors import CannotRun, unknown

Key: TypeAlias = tuple[str | int, ...]
REQUIRED: Any = object()
MAX_ITEMS = 50_000
"""No spec can make a longer list, so every case that a run saves can be read again."""
_MAX_DEPTH = 30
_NOT_FINITE = ("inf", "-inf", "nan")


class BadCase(CannotRun):
    def __init__(self, key: Key, cause: str, of_key: bool = False) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause
        self.of_key = of_key
        """Whether the key itself is wrong, and not its value."""

    def __str__(self) -> str:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.key)
        return f"case{path}: {self.cause}"


@dataclass(frozen=True)
class Codec:
    dump: Callable[[Any], Any]
    load: Callable[[Any, Key], Any]


def expect(holds: object, key: Key, what: str, data: object) -> None:
    if not holds:
        shown = repr(data)
        raise BadCase(key, f"expected {what}, not {shown[:60]}{'...' if len(shown) > 60 else ''}")
    if len(key) > _MAX_DEPTH:
        raise BadCase(key[:4], f"nested over {_MAX_DEPTH} levels deep")


def scalar(what: str, accepts: Callable[[Any], object]) -> Codec:
    def load(data: Any, key: Key) -> Any:
        expect(accepts(data), key, what, data)
        return str(data) if isinstance(data, str) else data

    return Codec(lambda value: value, load)


def text(what: str, pattern: str) -> Codec:
    return scalar(what, lambda data: isinstance(data, str) and re.fullmatch(pattern, data))


def words(what: str, separators: str = "") -> Codec:
    """Accept the characters of identifiers. A regex's word class would reject Hindi vowel signs."""

    def accepts(data: Any) -> bool:
        fits = isinstance(data, str) and 1 <= len(data) <= MAX_ITEMS
        return fits and all(c in separators or f"_{c}".isidentifier() for c in data)

    return scalar(what, accepts)


def integer(low: int, high: int) -> Codec:
    what = f"an integer from {low} to {high}" if low < high else f"the number {low}"
    return scalar(what, lambda data: type(data) is int and low <= data <= high)


def word(what: str, words: Collection[str]) -> Codec:
    def load(data: Any, key: Key) -> str:
        expect(isinstance(data, str), key, "a word", data)
        if data not in words:
            raise BadCase(key, unknown(what, data, words))
        return str(data)

    return Codec(str, load)


def parsed(parse: Callable[[str], Any]) -> Codec:
    """Make a codec from a function that parses a word, or raises `CannotRun`."""

    def load(data: Any, key: Key) -> Any:
        expect(isinstance(data, str), key, "a word", data)
        try:
            return parse(str(data))
        except CannotRun as error:
            raise BadCase(key, str(error)) from None

    return Codec(str, load)


def _load_number(data: Any, key: Key) -> float:
    is_number = type(data) is float or (type(data) is int and abs(data) < 2**63)
    expect(is_number or data in _NOT_FINITE, key, "a number", data)
    return data if is_number else float(data)


ANYTHING = scalar("anything", lambda _: True)
FLAG = scalar("true or false", lambda data: isinstance(data, bool))
NUMBER = Codec(lambda value: value if math.isfinite(value) else str(float(value)), _load_number)


def converted(codec: Codec, plain: Callable[[Any], Any], rich: Callable[[Any], Any]) -> Codec:
    return Codec(lambda value: codec.dump(plain(value)), lambda *at: rich(codec.load(*at)))


def optional(codec: Codec) -> Codec:
    return Codec(
        lambda value: None if value is None else codec.dump(value),
        lambda data, key: None if data is None else codec.load(data, key),
    )


def sequence(item: Codec, most: int = MAX_ITEMS, least: int = 0) -> Codec:
    def load(data: Any, key: Key) -> tuple[Any, ...]:
        fits = isinstance(data, list) and least <= len(data) <= most
        count = f"{least} to {most}" if least < most else most
        expect(fits, key, f"a list of {count} items", data)
        return tuple(item.load(part, (*key, index)) for index, part in enumerate(data))

    return Codec(lambda values: [item.dump(value) for value in values], load)


def one_or_several(item: Codec, most: int = MAX_ITEMS) -> Codec:
    """Make a codec for a single item, or a tuple of at least one."""
    several = sequence(item, most, 1)
    return Codec(
        lambda value: (several if isinstance(value, tuple) else item).dump(value),
        lambda data, key: (several if isinstance(data, list) else item).load(data, key),
    )


def table(name: Codec, item: Codec) -> Codec:
    def load(data: Any, key: Key) -> dict[str, Any]:
        expect(isinstance(data, dict), key, "a mapping", data)
        return {name.load(k, (*key, k)): item.load(part, (*key, k)) for k, part in data.items()}

    return Codec(lambda values: {k: item.dump(value) for k, value in values.items()}, load)


@dataclass(frozen=True)
class Field:
    """One key of a record. `default` is in saved form, and independent of the class's default."""

    attribute: str
    codec: Codec
    default: Any = REQUIRED


def record(build: Callable[..., Any], fields: Mapping[str, Field]) -> Codec:
    """Make a codec for an object. `fields` is keyed by saved name, and defaults are left out."""

    def dump(value: Any) -> dict[str, Any]:
        parts = value if isinstance(value, Mapping) else vars(value)
        saved = {name: field.codec.dump(parts[field.attribute]) for name, field in fields.items()}
        return {name: data for name, data in saved.items() if data != fields[name].default}

    def load(data: Any, key: Key) -> Any:
        expect(isinstance(data, dict), key, "a mapping", data)
        for name in sorted(data.keys() - fields.keys()):
            raise BadCase((*key, name), unknown("key", name, fields), of_key=True)
        parts = {}
        for name, field in fields.items():
            if (part := data.get(name, field.default)) is REQUIRED:
                raise BadCase(key, f"the key {name!r} is missing")
            parts[field.attribute] = field.codec.load(part, (*key, name))
        return build(**parts)

    return Codec(dump, load)
