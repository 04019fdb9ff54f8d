"""The form of an op in the measurement of `derivatives=`, and how to check one."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from gradspec.check.entry import examine

SECOND, FORWARD, VMAP = "second order", "forward", "vmap"


@dataclass(frozen=True)
class Op:
    """`outcome` is "pass", "mismatch" or "undecided", and `says` is a part of the report."""

    fn: Callable
    ref: Callable | None
    derivatives: str | list[str]
    outcome: str = "pass"
    says: str = ""
    shapes: tuple = ((4, 6), (6,))
    """The shape of each float argument, or an argument's NumPy value."""
    options: dict = field(default_factory=dict)
    is_made: bool = False
    """Whether `fn(dtype)` makes the module to check."""

    def made(self, dtype):
        return self.fn(dtype) if self.is_made else self.fn


def wrong(fn, ref, derivative, says="", **more):
    return Op(fn, ref, derivative, "mismatch", says, **more)


def lacking(fn, ref, derivative, says, **more):
    return Op(fn, ref, derivative, "undecided", says, **more)


def arguments(op, tensor, dtype, seed=0):
    random = np.random.default_rng(seed)
    values = [1.5 * random.standard_normal(x) if type(x) is tuple else x for x in op.shapes]
    return [tensor(x, dtype if x.dtype.kind == "f" else str(x.dtype)) for x in values]


def has_kernels(op, tensor, dtype):
    """Whether a plain forward call works, which on the CPU it may not in half precision."""
    try:
        op.made(dtype)(*arguments(op, tensor, dtype))
    except (NotImplementedError, RuntimeError, TypeError):  # The last is NumPy's.
        return False
    return True


def checked(op, tensor, dtype="float32", seed=0, with_ref=True, modes=("eager",)):
    """Return the outcome and the report. `tensor(values, dtype)` makes an argument."""
    fn, args = op.made(dtype), arguments(op, tensor, dtype, seed)
    options = {"ref": op.ref if with_ref else None, "modes": modes, "seed": seed} | op.options
    report = examine(fn, *args, derivatives=op.derivatives, **options)
    if report.findings:
        # A fault in the first derivative would show nothing about the further ones.
        return "mismatch" if report.findings[0].derivative else "first order", report
    return "undecided" if report.is_undecided else "pass", report
