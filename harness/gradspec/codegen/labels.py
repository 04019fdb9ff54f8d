"""Comments with which an emitter says what a line of generated source does.

A worker reports the generated lines on an exception's stack, so the labels tell the runner what
failed. Being comments, they also guide the reader of a reproducer.
"""

from collections.abc import Sequence

from gradspec.program.observation import Phase

_PHASES: dict[Phase, str] = {"forward": "  # forward pass", "backward": "  # backward pass"}
_ARRAYS = {"int64": "  # int64 input", "bool": "  # bool input"}


def in_phase(line: str, phase: Phase) -> str:
    return line + _PHASES[phase]


def phase_of(stack: Sequence[str]) -> Phase | None:
    """Find the pass that was running. Forward wins, because a `vjp` runs the forward pass too."""
    found = (phase for phase, label in _PHASES.items() if any(x.endswith(label) for x in stack))
    return next(found, None)


def making_array(line: str, dtype: str) -> str:
    """Label a line that asks an adapter for a tensor, if adapters need not have its dtype."""
    return line + _ARRAYS.get(dtype, "")


def optional_dtype_of(stack: Sequence[str]) -> str | None:
    """Return the dtype that `making_array` put on the innermost line, if any."""
    found = (dtype for dtype, label in _ARRAYS.items() if stack and stack[-1].endswith(label))
    return next(found, None)
