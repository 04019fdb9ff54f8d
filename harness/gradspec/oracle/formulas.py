"""Widen the band for forward-mode and second-order formulas, which specs do not state.

Each term that is added here is exactly zero, as are its derivatives. It only adds rounding noise.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

import refgrad
from gradspec.program.interpreter.scripts import CallOp
from gradspec.program.ir import Node
from gradspec.program.usage import Derivative
from refgrad import Tensor
from refgrad.core import is_complex, is_float
from refgrad.ops.facts import FACTS
from refgrad.primitives.parts import imaginary_part, real_part
from refgrad.primitives.roundoff import ROUNDOFF
from refgrad.tensors import apply, as_tensor


def with_unknown_formulas(call: CallOp, derivative: Derivative) -> CallOp:
    def call_with_noise(node: Node, arguments: Sequence[Any]) -> Any:
        moving = [x for x in arguments if isinstance(x, Tensor) and x.requires_grad]
        result = call(node, arguments)
        if not (isinstance(result, Tensor) and result.requires_grad):
            return result
        plain, steps = result, [_step(x) for x in moving if _broadcasts_to(x, result)]
        # A choice between two tangents is often computed as `b + mask * (a - b)`.
        for step in steps if derivative.is_forward and len(steps) > 1 else ():
            zero = Tensor(step.value)  # Not a constant, which would be folded away.
            # After a sum, even `x - x` has noise, which would make a comparison with 0 unsure.
            exact = Tensor(np.zeros(zero.shape, zero.dtype))
            zero = refgrad.where(refgrad.equal(zero, zero), exact, 0.0)
            zero = real_part(zero)
            size = zero + 1
            if node.op in FACTS and FACTS[node.op].pointwise:
                size = _is_an_argument(plain, arguments, zero)
            result = result + _like(result, _noise(size) * step)
        # Where a function saturates, its second derivative is a difference of terms that are about
        # as large as its value, or as 1.
        for step in steps if derivative.is_second_order else ():
            size = refgrad.maximum(refgrad.abs(Tensor(result.value)), 1.0)
            result = result + _like(result, _noise(size) * step * step)
            if derivative.order > 2:
                result = result + _like(result, _noise(size) * step * step * step)
        return result

    return call if derivative == Derivative.REVERSE else call_with_noise


def _is_an_argument(result: Tensor, arguments: Sequence[Any], zero: Tensor) -> Tensor:
    """Return 1 where the op chose one of its arguments, as `maximum` does, and 0 elsewhere."""
    value, found = Tensor(result.value), zero
    for argument in (as_tensor(x) for x in arguments if x is not None):
        if is_float(argument.dtype) and _broadcasts_to(argument, result):
            # Adding `zero` keeps the comparison from being one with a constant, which may flip.
            found = refgrad.where(refgrad.equal(value, Tensor(argument.value) + zero), 1.0, found)
    return found


def _step(x: Tensor) -> Tensor:
    """Return zeros whose derivative with respect to `x` is 1."""
    return x - Tensor(x.value)


def _like(result: Tensor, term: Tensor) -> Tensor:
    """Keep a real result real. Both parts of a complex term must count."""
    is_wider = is_complex(term.dtype) and not is_complex(result.dtype)
    return real_part(term) + imaginary_part(term) if is_wider else term


def _noise(size: Tensor) -> Tensor:
    return apply(ROUNDOFF, size, promoted=False)


def _broadcasts_to(x: Tensor, result: Tensor) -> bool:
    sizes = zip(reversed(x.shape), reversed(result.shape), strict=False)
    return x.ndim <= result.ndim and all(own in (1, size) for own, size in sizes)
