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


def _inexact(x):
    return x.is_floating_point() or x.is_complex()


def _array(x):
    return x.detach().resolve_conj().resolve_neg().numpy()


def _free_of_phase(op, outputs, library):
    """Replace the results of a complex factorisation by what no phase or order changes."""
    match op, outputs:
        case "eigvals", [w]:
            return [library.sum(w * w * w, axis=-1)]
        case "eig", [w, v]:
            weighed = (v * w[..., None, :])[..., None, :, :] * library.conj(v)[..., None, :]
            return [library.sum(weighed, axis=-1)]
        case "eigh", [w, v]:
            return [w, v * library.conj(v)]
        case "qr", [q, r]:
            return [y * library.conj(y) for y in (q[..., : r.shape[-1]], r)]
        case "svd", [u, s, vh]:
            return [s, u[..., : s.shape[-1]] @ vh[..., : s.shape[-1], :]]
    return outputs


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
        floats = {n: x for n, x in tensors.items() if _inexact(x) and x is not rtol}
        self.values = {
            name: _array(x).astype(complex if x.is_complex() else float)
            for name, x in floats.items()
        }
        self.has_phases = translation.op in ("eig", "eigvals") or np.iscomplexobj(
            self.values.get("x0")
        )
        self.differentiated = [name for name, x in floats.items() if x.requires_grad]
        if translation.op in _READS_ONE_TRIANGLE:
            self.values["x0"] = self.values["x0"] + self.values["x0"].mT.conj()

    def _arguments(self, inputs, constant):
        def leaf(name, x):
            return inputs.get(name, constant(x) if isinstance(x, torch.Tensor) else x)

        return tree_unflatten([leaf(f"x{i}", x) for i, x in enumerate(self.leaves)], self.nesting)

    def call_reference(self, inputs):
        args, kwargs = self._arguments(inputs, _array)
        function = rg.OPS[op := self.translation.op]
        if op in REPLAYS:  # The draw is recovered from PyTorch's result.
            function = partial(REPLAYS[op], rg.tensor(self._in_torch[1][0].detach().numpy()))
        function = partial(call_within_limits, op, function)
        outputs = as_tuple(self.translation.call(function, *args, **kwargs))
        return _free_of_phase(op, outputs, rg) if self.has_phases else outputs

    @cached_property
    def _in_torch(self):
        return self._call_torch(self.values)

    def their_loss(self, values):
        """Return the real number whose gradient `theirs` gives, at other values."""
        pairs = zip(self.cotangents, self._call_torch(values)[1], strict=True)
        return sum(np.vdot(g, _array(y)).real for g, y in pairs)

    def _call_torch(self, values):
        inputs = {
            name: torch.tensor(x, requires_grad=name in self.differentiated)
            for name, x in values.items()
        }
        args, kwargs = self._arguments(inputs, lambda x: x)
        returned = self.info(*args, **kwargs)
        outputs = returned if isinstance(returned, tuple | list) else [returned]
        if self.has_phases:
            outputs = _free_of_phase(self.translation.op, list(outputs), torch)
        return inputs, [*filter(_inexact, outputs)]

    @cached_property
    def cotangents(self):
        rng = np.random.default_rng(0)

        def drawn(y):
            real = rng.standard_normal(tuple(y.shape))
            return real + 1j * rng.standard_normal(tuple(y.shape)) if y.is_complex() else real

        return [np.asarray(drawn(y)) for y in self._in_torch[1]]

    def theirs(self, cotangents):
        inputs, outputs = self._in_torch
        pairs = zip(outputs, cotangents, strict=True)
        used = [(y, torch.tensor(g)) for y, g in pairs if y.requires_grad]
        leaves, found = [inputs[name] for name in self.differentiated], None
        if used:
            ys, gs = zip(*used, strict=True)
            found = torch.autograd.grad(ys, leaves, gs, retain_graph=True, allow_unused=True)
        found = found and [None if g is None else _array(g) for g in found]
        return self._results([*map(_array, outputs)], found)

    def ours(self, cotangents, adjust=lambda outputs: outputs):
        inputs = {n: rg.tensor(x, requires_grad=True) for n, x in self.values.items()}
        outputs = adjust(self.call_reference(inputs))
        if [y.shape for y in outputs] != [tuple(y.shape) for y in self._in_torch[1]]:
            raise ValueError(f"the results have other shapes: {[y.shape for y in outputs]}")
        leaves = [inputs[name] for name in self.differentiated]
        found = [None if g is None else g.numpy() for g in rg.grad(outputs, leaves, cotangents)]
        return self._results([y.numpy() for y in outputs], found)

    def _results(self, outputs, gradients):
        pairs = zip(
            self.differentiated, gradients or [None] * len(self.differentiated), strict=True
        )
        dense = {n: np.zeros(self.values[n].shape) if g is None else g for n, g in pairs}
        if (name := _TRIANGULAR.get(self.translation.op)) in dense:
            own = np.where(np.eye(dense[name].shape[-1], dtype=bool), dense[name].real, dense[name])
            dense[name] = np.where(self.values[name] == 0, 0, own)
        if self.translation.op == "cholesky" and dense:
            # On Hermitian matrices, only this part of a gradient has a meaning.
            dense["x0"] = (dense["x0"] + dense["x0"].mT.conj()) / 2
        return Results(outputs, dense)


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
