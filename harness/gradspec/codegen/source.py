"""Write values, tuples and functions as Python source."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from gradspec.codegen.patterns import pattern_source
from gradspec.program.dtypes import Array
from gradspec.program.numbers import complex_text


class Variable:
    """Goes before `int` or `float` in a class's bases: a number that is written as a name."""

    name: str

    def __repr__(self) -> str:
        return self.name

    def __format__(self, _: str) -> str:
        return self.name


def literal(value: Any) -> str:
    """Return the source of an option's value. Text goes through `repr`, so it cannot be code."""
    if isinstance(value, float) and not (math.isfinite(value) or isinstance(value, Variable)):
        return f"float({str(value)!r})"
    if isinstance(value, slice):
        return f"slice({literal(value.start)}, {literal(value.stop)}, {literal(value.step)})"
    if isinstance(value, tuple):
        return f"({listed(map(literal, value))})"
    return "..." if value is ... else repr(value)


def listed(items: Iterable[str]) -> str:
    """Join items as in a tuple, with a trailing comma after a single item."""
    words = list(items)
    return f"{words[0]}," if len(words) == 1 else ", ".join(words)


def dictionary(expressions: Mapping[str, str]) -> str:
    return f"{{{', '.join(f'{key!r}: {value}' for key, value in expressions.items())}}}"


def by_name(variables: Iterable[str]) -> str:
    """Return the source of a dict that holds each variable under its own name."""
    return dictionary({name: name for name in variables})


def indented(lines: Iterable[str]) -> list[str]:
    """Indent by one level. An item may hold several lines."""
    return [f"    {line}" if line else "" for item in lines for line in item.split("\n")]


def function(name: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    return "\n".join([f"def {name}({', '.join(parameters)}):", *indented(body)])


def complex_source(number: Array, write: Callable[[Array], str]) -> str:
    """Write a complex scalar, given a function that writes a real one."""
    real, imaginary = (write(np.asarray(part)) for part in (number.real, number.imag))
    return complex_text(real, imaginary) if np.isfinite(number) else f"complex({real}, {imaginary})"


def array_source(array: Array) -> str:
    def text(part: Array) -> str:
        if part.ndim:
            return f"[{', '.join(text(np.asarray(row)) for row in part)}]"
        if np.iscomplexobj(part):
            return complex_source(part, text)
        # NumPy prints the fewest digits that give back the same number in the array's own dtype.
        return str(part[()]) if math.isfinite(part) else literal(float(part))

    dtype = "" if array.dtype in (np.float64, np.bool_) else f", {array.dtype.name!r}"
    if not array.size:
        return f"np.zeros({array.shape}, {array.dtype.name!r})"
    return pattern_source(array, text) or f"np.array({text(array)}{dtype})"
