"""The keys of a known-failure file, and the spellings that each accepts."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    ValidationInfo,
    model_validator,
)

from gradspec.codegen.target import CPU
from gradspec.errors import unknown
from gradspec.findings.known.entry import is_range
from gradspec.findings.known.wrong_elements import TRIGGER_TESTS, Trigger
from gradspec.findings.signature import ANY
from gradspec.oracle.failure import FailureKind
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.program.usage import BASIC_DERIVATIVES
from gradspec.spec.parts import Flag, as_list, one_of, word
from gradspec.text import folded
from refgrad import OPS

FORMAT = 1
T = TypeVar("T")


def _expect(what: str, accepts: Callable[[Any], object]) -> BeforeValidator:
    def check(value: Any) -> Any:
        if value is not None and not accepts(value):  # None goes on, to be reported as empty.
            raise ValueError(f"expected {what}, not {value!r:.60}")
        return value

    return BeforeValidator(check)


def _text(what: str, accepts: Callable[[str], object]) -> BeforeValidator:
    return _expect(what, lambda value: isinstance(value, str) and accepts(value))


def _number(what: str, low: float, high: float, *kinds: type) -> BeforeValidator:
    return _expect(what, lambda value: type(value) in kinds and low <= value <= high)


def _length(least: int, most: int) -> BeforeValidator:
    what = f"a list of {least} to {most} items"
    return _expect(what, lambda value: isinstance(value, list) and least <= len(value) <= most)


def _folding(*keywords: str) -> BeforeValidator:
    """Fold the case of text: of any text, or only of these keywords."""

    def fold(value: Any) -> Any:
        is_folded = isinstance(value, str) and (not keywords or folded(value) in keywords)
        return folded(value) if is_folded else value

    return BeforeValidator(fold)


def _among(what: str, *words: str) -> BeforeValidator:
    return one_of(what, {x: x for x in words})


def _trigger(text: str) -> Trigger:
    if not (match := re.fullmatch(r"(\w+) +is +(\w+)", folded(text))):
        raise ValueError(f"expected an input and a trait, as in 'x is zero', not {text!r:.60}")
    if match[2] not in TRIGGER_TESTS:
        raise ValueError(unknown("trait", match[2], TRIGGER_TESTS))
    return Trigger(match[1], match[2])


# Validators run from right to left. A list stops at its first bad item, since each costs a search
# for the nearest word.
_COMMAS = BeforeValidator(as_list)
_List = Annotated[tuple[T, ...], FailFast(), _length(0, 50_000), _COMMAS]
_FullList = Annotated[tuple[T, ...], FailFast(), _length(1, 50_000), _COMMAS]
_Set = Annotated[frozenset[T], FailFast(), _length(0, 50_000), _COMMAS]
_Items = Annotated[tuple[Any, ...], _length(0, 100_000)]
"""A list whose items are validated one at a time, so that an error in one hides no other."""
_Words = Annotated[str, _text("some text", str.strip)]
_Keyword = Annotated[_Words, _folding()]
_Mode = Annotated[Mode, word(Mode.parse)]
_Dtype = Annotated[str, word(parse_dtype)]
_Error = Annotated[float, _number("a number from 0 to 1", 0, 1, int, float)]
_Finite = Annotated[float, _number("a finite number", -1e300, 1e300, int, float)]
_ID = "letters, digits and dashes, in quotes if they look like a number"
_Id = Annotated[str, _text(_ID, re.compile(r"[\w.-]{1,80}").fullmatch)]
_OPTION = _text("an option as NAME=VALUE", re.compile(r"\w+=.+").fullmatch)
_RANGE = _text(f"a range such as '>=2.1,<2.3' or '==2.2.0', or {ANY}", is_range)
_HEX = re.compile(r"(\s*+[0-9a-f]{8}\b)*+\s*")


class FilePart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _use_defaults_for_empty_keys(cls, data: Any) -> Any:
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        if not isinstance(data, dict):
            raise ValueError(f"expected a mapping with the keys {', '.join(fields)}")
        return {
            key: value
            for key, value in data.items()
            if value is not None or key not in fields or fields[key].is_required()
        }


class KnownFile(FilePart):
    format: Annotated[int, _number(f"the number {FORMAT}", 1, FORMAT, int)]
    known: _Items = ()
    judged: _Items = ()


class ExtentPart(FilePart):
    error: _Finite | None = None
    largest_error: _Error | None = None
    downstream_error: _Error | None = None
    factor: _Finite | None = None
    where: _Set[Annotated[Trigger, word(_trigger)]] = frozenset()
    gradients: _Set[_Keyword] = frozenset()
    options: _Set[Annotated[str, _OPTION, _folding()]] = frozenset()
    least_size: Annotated[int, _number("a whole number", 0, 2**62, int)] | None = None
    severity: Annotated[Literal["low"], _among("severity", "low")] | None = None


class _AnyEntryPart(FilePart):
    id: _Id
    backend: _Words
    versions: Annotated[str, _RANGE, _folding(ANY)]
    reason: _Words
    kind: Annotated[FailureKind, _among("kind", *get_args(FailureKind))]
    modes: _FullList[_Mode]
    flaky: Flag = False


def _op(value: Any, info: ValidationInfo) -> Any:
    """The context of the validation has the names of the ops that the pinned case defines."""
    valid = (*OPS, *(info.context or ()), ANY)
    if value is not None and folded(str(value)) not in valid:
        raise ValueError(unknown("op", str(value), valid))
    return None if value is None else folded(str(value))


class EntryPart(_AnyEntryPart):
    ops: _FullList[Annotated[str, BeforeValidator(_op)]] = ()
    spec: Annotated[_Words, _folding(ANY)] | None = None
    site: Annotated[str, _folding("forward", "backward")] = ""
    traits: _Set[_Keyword] = frozenset()
    dtypes: _List[_Dtype] = ()
    extent: ExtentPart | None = None
    case: Any
    """A saved case, which has its own reader."""


class PinnedPart(FilePart):
    seed: Annotated[int, _expect("a whole number", lambda value: type(value) is int)]
    profile: Annotated[str, _among("profile", "quick", "standard", "deep")] = "quick"
    mode: _Mode | None = None
    dtype: _Dtype | None = None
    errors: Annotated[dict[str, _Finite], FailFast()] = Field(default_factory=dict)


class UserEntryPart(_AnyEntryPart):
    """An entry for a user's function or step."""

    spec: _Words
    site: str = ""
    dtypes: _FullList[_Dtype]
    pinned: PinnedPart


class FingerprintsPart(FilePart):
    same_as: _Id
    seen: Annotated[str, _text("fingerprints of 8 hex digits, in quotes", _HEX.fullmatch)]


class JudgedPart(FilePart):
    backend: _Words
    device: _Keyword = CPU
    checks: _Items = ()


class ChecksPart(FilePart):
    specs: Annotated[tuple[_Words, ...], FailFast(), _length(0, 100_000), _COMMAS]
    modes: _FullList[_Mode]
    dtypes: _List[_Dtype] = ()
    derivatives: _List[Annotated[str, _among("derivative", *map(str, BASIC_DERIVATIVES))]] = ()
    features: Annotated[tuple[_Words, ...], FailFast(), _length(0, 10_000), _COMMAS] = Field(
        (), alias="with"
    )
