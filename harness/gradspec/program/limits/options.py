"""Holding an op's options to their types. They become source, where only a literal is safe."""

import inspect
import re
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from gradspec.program.limits.sizes import MAX_ELEMENTS
from refgrad import OPS

OPTION_TEXT = re.compile(r"[A-Za-z0-9 _\-,.>]{0,100}")
"""Wide enough for an einsum equation, and too narrow for a call or a quote."""


def check_option(op: str, name: str, value: Any) -> None:
    """Raises `ValueError`."""
    hint = _hints(op)[name]
    try:
        _adapter(hint).validate_python(value, strict=True)
        cause = _flaw(value, counts="int" in str(hint))
    except ValidationError:
        spelled = inspect.formatannotation(hint).replace("collections.abc.", "")
        cause = f"it takes {spelled}"
    if cause:
        raise ValueError(f"{op} cannot take {name}={value!r:.100}; {cause}")


@cache
def _hints(op: str) -> dict[str, Any]:
    return get_type_hints(inspect.unwrap(OPS[op]))


@cache
def _adapter(hint: Any) -> TypeAdapter[Any]:
    return TypeAdapter(hint)


def _flaw(value: Any, counts: bool) -> str | None:
    match value:
        case tuple():
            return next(filter(None, (_flaw(item, counts) for item in value)), None)
        case slice():
            return _flaw((value.start, value.stop, value.step), counts)
        case str() if not OPTION_TEXT.fullmatch(value):
            return "text may hold only letters, digits and ' _-,.>'"
        case int() if counts and abs(value) > MAX_ELEMENTS:
            return f"that is over the limit of {MAX_ELEMENTS:,}"
    is_literal = value is None or value is ... or isinstance(value, str | int | float)
    return None if is_literal else "it takes a literal"
