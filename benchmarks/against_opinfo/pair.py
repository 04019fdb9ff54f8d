"""One sample, run by PyTorch and by refgrad with the same random cotangents."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import torch
from torch.utils._pytree import tree_flatten, tree_unflatten

import refgrad as rg
from against_opinfo.limits import call_within_limits
from refgrad.autodiff import as_tuple
from refgrad.ops.define import REPLAYS

TOLERANCE = 1e-10
"""The tolerance, relative to the largest finite element of PyTorch's tensor (at least 0.001)."""
_READS_ONE_TRIANGLE = ("eigh", "eigvalsh")
_TRIANGULAR = {"cholesky_inverse": "x0", "cholesky_solve": "x1"}
"""Arguments whose gradient is a matter of convention in the triangle that holds zeros."""


def differing(ours, theirs):
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=1e-3)
    return ~np.isclose(ours, theirs, rtol=0, atol=TOLERANCE * scale, equal_nan=True)


@dataclass(frozen=True)
class Results:
    outputs: list[np.ndarray]
    gradients: dict[str, np.ndarray]


class Pair:
    """A sample's arguments. `values` holds the float tensors, and other tensors are constants."""

    def __init__(self, info, translation, sample):
        self.info = info
        self.translation = translation
        self.leaves, self.nesting = tree_flatten(((sample.input, *sample.args), sample.kwargs))
        tensors = {f"x{i}": x for i, x in enumerate(self.leaves) if isinstance(x, torch.Tensor)}
        rtol = sample.kwargs.get("rtol")
        floats = {n: x for n, x in tensors.items() if x.is_floating_point() and x is not rtol}
        self.values = {name: x.detach().double().numpy().copy() for name, x in floats.items()}
        self.differentiated = [name for name, x in floats.items() if x.requires_grad]
        if translation.op in _READS_ONE_TRIANGLE:
            self.values["x0"] = self.values["x0"] + self.values["x0"].mT

    def _arguments(self, inputs, constant):
        def leaf(name, x):
            return inputs.get(name, constant(x) if isinstance(x, torch.Tensor) else x)

        return tree_unflatten([leaf(f"x{i}", x) for i, x in enumerate(self.leaves)], self.nesting)

    def call_reference(self, inputs):
        args, kwargs = self._arguments(inputs, lambda x: x.detach().numpy())
        function = rg.OPS[op := self.translation.op]
        if op in REPLAYS:  # The draw is recovered from PyTorch's result.
            function = partial(REPLAYS[op], rg.tensor(self._in_torch[1][0].detach().numpy()))
        function = partial(call_within_limits, op, function)
        return as_tuple(self.translation.call(function, *args, **kwargs))

    @cached_property
    def _in_torch(self):
        inputs = {
            name: torch.tensor(x, requires_grad=name in self.differentiated)
            for name, x in self.values.items()
        }
        args, kwargs = self._arguments(inputs, lambda x: x)
        returned = self.info(*args, **kwargs)
        outputs = returned if isinstance(returned, tuple | list) else [returned]
        return inputs, [output for output in outputs if output.is_floating_point()]

    @cached_property
    def cotangents(self):
        rng = np.random.default_rng(0)
        return [np.asarray(rng.standard_normal(tuple(y.shape))) for y in self._in_torch[1]]

    def theirs(self, cotangents):
        inputs, outputs = self._in_torch
        pairs = zip(outputs, cotangents, strict=True)
        used = [(y, torch.tensor(g)) for y, g in pairs if y.requires_grad]
        leaves, found = [inputs[name] for name in self.differentiated], None
        if used:
            ys, gs = zip(*used, strict=True)
            found = torch.autograd.grad(ys, leaves, gs, retain_graph=True, allow_unused=True)
        return self._results([y.detach() for y in outputs], found)

    def ours(self, cotangents, adjust=lambda outputs: outputs):
        inputs = {n: rg.tensor(x, requires_grad=True) for n, x in self.values.items()}
        outputs = adjust(self.call_reference(inputs))
        if [y.shape for y in outputs] != [tuple(y.shape) for y in self._in_torch[1]]:
            raise ValueError(f"the results have other shapes: {[y.shape for y in outputs]}")
        leaves = [inputs[name] for name in self.differentiated]
        return self._results(outputs, rg.grad(outputs, leaves, cotangents))

    def _results(self, outputs, gradients):
        pairs = zip(
            self.differentiated, gradients or [None] * len(self.differentiated), strict=True
        )
        dense = {n: np.zeros(self.values[n].shape) if g is None else g.numpy() for n, g in pairs}
        if (name := _TRIANGULAR.get(self.translation.op)) in dense:
            dense[name] = np.where(self.values[name] == 0, 0, dense[name])
        return Results([y.numpy() for y in outputs], dense)


def disagreements(ours, theirs):
    """List the elements that differ, as (output position or input name, index, ours, theirs)."""
    tensors = [
        *((i, *both) for i, both in enumerate(zip(ours.outputs, theirs.outputs, strict=True))),
        *((name, x, theirs.gradients[name]) for name, x in ours.gradients.items()),
    ]
    return [
        (key, index, one[index], other[index])
        for key, one, other in tensors
        for index in map(tuple, np.argwhere(differing(one, other)))
    ]
