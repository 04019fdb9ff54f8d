"""Check an op's options against their types. They go into source, where only literals are safe."""

import inspect
import re
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from gradspec.program.limits.sizes import MAX_ELEMENTS
from refgrad import OPS

OPTION_TEXT = re.compile(r"[A-Za-z0-9 _\-,.>]{0,100}")
"""The text allowed in an option: enough for an einsum equation, but no call or quote."""


def check_option(op: str, name: str, value: Any) -> None:
    """Raise `ValueError` unless the value is a literal of the option's type, within the limits."""
    hint = _hints(op)[name]
    try:
        _adapter(hint).validate_python(value, strict=True)
        cause = _problem(value, is_count="int" in str(hint))
    except ValidationError:
        spelled = inspect.formatannotation(hint).replace("collections.abc.", "")
        cause = f"it takes {spelled}"
    if cause:
        raise ValueError(f"{op} cannot take {name}={value!r:.100}; {cause}")


def option_type(op: str, name: str) -> str:
    hint = _hints(op)[name]
    return inspect.formatannotation(hint).replace("collections.abc.", "").replace("typing.", "")


def literal_problem(value: Any) -> str | None:
    return _problem(value, is_count=False)


@cache
def _hints(op: str) -> dict[str, Any]:
    return get_type_hints(inspect.unwrap(OPS[op]))


@cache
def _adapter(hint: Any) -> TypeAdapter[Any]:
    return TypeAdapter(hint)


def _problem(value: Any, is_count: bool) -> str | None:
    match value:
        case tuple():
            return next(filter(None, (_problem(item, is_count) for item in value)), None)
        case slice():
            return _problem((value.start, value.stop, value.step), is_count)
        case str() if not OPTION_TEXT.fullmatch(value):
            return "text may hold only letters, digits and ' _-,.>'"
        case int() if is_count and abs(value) > MAX_ELEMENTS:
            return f"that is over the limit of {MAX_ELEMENTS:,}"
    is_literal = value is None or value is ... or isinstance(value, str | int | float)
    return None if is_literal else "it takes a literal"
