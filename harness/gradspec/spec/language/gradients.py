"""Evaluate a spec's `backward` formulas."""

from collections.abc import Mapping
from typing import Any

import refgrad
from gradspec.spec.language.builtins import Call
from gradspec.spec.language.evaluate import evaluate, on_reference
from gradspec.spec.model import SpecFile
from gradspec.spec.place import InvalidDraw
from refgrad import Tensor
from refgrad.core import is_complex
from refgrad.primitives.elementwise import widest
from refgrad.primitives.parts import real_part
from refgrad.tensors import as_tensor


class GradientScope(dict[str, Any]):
    """The given names, and the names of the spec's `let`, which are computed at their first use."""

    def __init__(self, body: SpecFile, names: Mapping[str, Any], call: Call = on_reference) -> None:
        super().__init__(names)
        self.body = body
        self.call = call

    def __missing__(self, name: str) -> Any:
        return self.setdefault(name, evaluate(self.body.let[name], self.__getitem__, self.call))


def declared_gradients(name: str, names: GradientScope) -> list[Tensor]:
    """Evaluate the gradient formula for each tensor of one input. `names` also has `g` and `out`.

    A formula need not undo broadcasting: its result is summed or expanded to the input's shape.
    """
    formula = names.body.backward[name]
    primal, result = names[name], evaluate(formula, names.__getitem__, names.call)
    primals = list(primal) if isinstance(primal, list | tuple) else [primal]
    results = list(result) if isinstance(result, tuple) else [result] * len(primals)
    are_numeric = all(isinstance(r, Tensor | int | float) for r in results)
    if len(results) != len(primals) or not are_numeric:
        cause = f"expected a gradient for each tensor of {name}"
        raise InvalidDraw(formula.place(formula.result), cause)
    try:
        return [_fitted(as_tensor(r), x) for r, x in zip(results, primals, strict=True)]
    except ValueError as error:
        cause = f"the gradient does not fit the shape of {name}: {error}"
        raise InvalidDraw(formula.place(formula.result), cause) from None


def _fitted(gradient: Tensor, primal: Tensor) -> Tensor:
    # The gradient of a real tensor is real, though its formula may go through complex numbers.
    gradient = widest(gradient, primal) if is_complex(primal.dtype) else real_part(gradient)
    full: Tensor = gradient + refgrad.broadcast_to(0.0, shape=primal.shape)
    extra = full.ndim - primal.ndim
    stretched = [extra + axis for axis, size in enumerate(primal.shape) if size == 1]
    summed = refgrad.sum(full, axis=(*range(extra), *stretched))
    fitted: Tensor = refgrad.reshape(summed, shape=primal.shape)
    return fitted
