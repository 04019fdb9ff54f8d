"""Small pieces of Python source."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from gradspec.program.dtypes import Array


def literal(value: Any) -> str:
    """Source for an option. Text goes through `repr`, so it stays text."""
    if isinstance(value, float) and not math.isfinite(value):
        return f"float({str(value)!r})"
    if isinstance(value, slice):
        return f"slice({literal(value.start)}, {literal(value.stop)}, {literal(value.step)})"
    if isinstance(value, tuple):
        return f"({listed(map(literal, value))})"
    return "..." if value is ... else repr(value)


def listed(items: Iterable[str]) -> str:
    """The inside of a tuple."""
    words = list(items)
    return ", ".join(words) + "," * (len(words) == 1)


def indented(lines: Iterable[str]) -> list[str]:
    """An item may hold several lines."""
    return [f"    {line}" if line else "" for item in lines for line in item.split("\n")]


def function(name: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    return "\n".join([f"def {name}({', '.join(parameters)}):", *indented(body)])


def jvp_helper(framework_jvp: str) -> str:
    """The helper `jvp`, which gives the outputs and then their tangents in one tuple."""
    pushing = f"outputs, pushed = {framework_jvp}(function, inputs, tangents)"
    parameters = ["function", "inputs", "tangents"]
    return function("jvp", parameters, [pushing, "return *outputs, *pushed"])


def array_source(array: Array) -> str:
    def text(part: Array) -> str:
        if part.ndim:
            return f"[{', '.join(text(np.asarray(row)) for row in part)}]"
        # NumPy prints the fewest digits that give back the same number in the array's own dtype.
        return str(part[()]) if math.isfinite(part) else literal(float(part))

    dtype = "" if array.dtype in (np.float64, np.bool_) else f", {array.dtype.name!r}"
    if not array.size:
        return f"np.zeros({array.shape}, {array.dtype.name!r})"
    return f"np.array({text(array)}{dtype})"
