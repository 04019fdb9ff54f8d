"""Move the further calls of a case onto the control programs, whose inputs are `x` and `y`."""

from gradspec.program.calls import each_call
from gradspec.program.case import Structure
from gradspec.program.usage import OtherCall

SCALED, FACTOR = "scaled", 1.5
"""If numbers differ, a control multiplies its result by this factor, and gives it this name."""


def calls_for_controls(structure: Structure) -> tuple[OtherCall, ...]:
    """Return calls that differ from each other in the same respects as those of the structure."""
    own, (first, *others) = structure.usage.calls, each_call(structure)
    shapes = list(dict.fromkeys(["{}", *(repr(dict(call.shapes)) for call in own)]))
    numbers = list(dict.fromkeys(["{}", *(repr(dict(call.numbers)) for call in own)]))

    def moved(call: OtherCall, other: Structure) -> OtherCall:
        size = 1 if _ones(other) > _ones(first) else 2 + shapes.index(repr(dict(call.shapes)))
        factor = FACTOR + numbers.index(repr(dict(call.numbers)))
        return OtherCall(
            shapes={"x": (size, size), "y": (size,)} if call.shapes else {},
            numbers={SCALED: {"y": factor}} if call.numbers else {},
            batch_sizes=call.batch_sizes,
            strides=call.strides and {"x": "transposed", "g_out": "transposed"},
            differentiated=None if call.differentiated is None else wanted(other),
        )

    def wanted(other: Structure) -> tuple[str, ...]:
        """`y` has a gradient in the first call unless a later call asks for more."""
        asks_for_more = not set(other.differentiated) <= set(first.differentiated)
        return ("x", "y") if asks_for_more else ("x",) if other.differentiated else ()

    return tuple(map(moved, own, others))


def _ones(call: Structure) -> int:
    return sum(x.shape.count(1) for x in call.program.inputs)
