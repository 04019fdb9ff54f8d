"""Run one call as a sample of a batch under vmap, and return that sample's part of the result.

The result can then be judged like that of any other mode, against the truth of a plain call.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from gradspec.backends.autodiff_interface import AutodiffInterface, Tensors
from gradspec.backends.framework import Function
from gradspec.check.derivatives.runner import DerivativeRunner, of_some, pure
from gradspec.check.running.calls import GRADIENT, Arrays, PassInputs, PassResult, Way
from gradspec.check.running.inputs import Inputs
from gradspec.program.dtypes import COMPLEX_DTYPES, Array

Form: TypeAlias = Literal["vmap", "per-sample gradients", "batched cotangents"]
"""Backward through vmap, vmap of forward and backward, or vmap of backward alone."""


@dataclass(frozen=True, eq=False)
class Batch(Way):
    form: Form
    axes: Mapping[str, int]
    """The batch axis of each tensor that has one."""
    others: Sequence[Arrays]
    """The values of the other samples."""
    position: int
    """The index of the sample that is judged."""

    @property
    def size(self) -> int:
        return len(self.others) + 1

    def stacked(self, own: Array, others: Sequence[Array], axis: int) -> Array:
        return np.stack([*others[: self.position], own, *others[self.position :]], axis)

    def sample(self, x: Array, axis: int | None) -> Array:
        """Return the judged sample. A tensor whose batch axis is wrong fails by its shape."""
        is_batched = axis is not None and x.shape[axis : axis + 1] == (self.size,)
        return np.asarray(np.take(x, self.position, axis)) if is_batched else x


class BatchRunner(DerivativeRunner):
    phases = {"forward": "vmap", "backward": "backward through vmap"}  # noqa: RUF012
    dtypes: dict[str, str]
    """The dtype of each output."""

    def _passed(self, inputs: Inputs) -> list[Any]:
        return list(inputs.tensors.values())

    def run(self, call: PassInputs) -> list[PassResult]:
        assert isinstance(call.way, Batch)
        with call.way.interface.quiet():
            return [self._sample(call, call.way)]

    def _sample(self, call: PassInputs, batch: Batch) -> PassResult:
        values = dict(call.values)
        for name, axis in batch.axes.items():
            values[name] = batch.stacked(values[name], [x[name] for x in batch.others], axis)
        whole = PassInputs(values, call.seed, precision=call.precision, input_layout="dense")
        outputs = tuple(call.cotangents or ())
        key = batch.interface, batch.form, tuple(batch.axes.items()), outputs
        function = self.in_mode(key, partial(self._function, batch, outputs))
        if batch.form == "vmap":
            return self._through(function, whole, call.cotangents, batch)

        def seeds(tensors: Tensors) -> list[Any]:
            like, made = next(iter(tensors.values())), []
            for name, g in _cotangents(call.cotangents or {}, batch, 1).items():
                own = self._across_conventions(g, self.dtypes[name] in COMPLEX_DTYPES)
                made.append(self.framework.tensor(own, self.dtypes[name], like))
            return made

        found, dtypes = self.evaluated(whole, function, seeds)
        result = replace(self._new_result({}, dtypes, []), evidence=set(self.evidence))
        for name, x in found.items():
            if name.startswith(GRADIENT):
                slot, is_complex = name.removeprefix(GRADIENT), dtypes[name] in COMPLEX_DTYPES
                result.gradients[slot] = self._gradient(slot, batch.sample(x, 0), is_complex)
            else:
                result.outputs[name] = batch.sample(x, 0 if batch.axes else None)
        return result

    def _through(
        self, function: Function, whole: PassInputs, given: Arrays | None, batch: Batch
    ) -> PassResult:
        def run(weight: float) -> PassResult:
            seeds = given and _cotangents(given, batch, weight)
            return self._run(replace(whole, cotangents=seeds), function)[0]

        result = run(1)
        # A shared tensor gets the sum over the samples, so give only the judged one a cotangent.
        shared = run(0).gradients if result.gradients.keys() - batch.axes.keys() else {}
        result.outputs = {name: batch.sample(y, 0) for name, y in result.outputs.items()}
        result.gradients = {
            name: batch.sample(x, batch.axes[name]) if name in batch.axes else shared[name]
            for name, x in result.gradients.items()
        }
        return result

    def _function(self, batch: Batch, outputs: Sequence[str]) -> Function:
        subject, framework, form = self.subject, self.framework, batch.form
        flat = subject.flat("fn", copies=True)
        function, slots, wanted = pure(subject, flat), list(subject.slots), subject.differentiated
        interface: AutodiffInterface = batch.interface
        names = [f"cotangent of {name}" for name in outputs] if form != "vmap" else []
        axes = {name: batch.axes.get(name) for name in slots} | dict.fromkeys(names, 0)
        anchors = "recompute" in self.mode  # A region that saves nothing is never recomputed.

        def with_gradients(tensors: Tensors) -> Tensors:
            primals, own = {name: tensors[name] for name in wanted}, of_some(function, tensors)
            seeds = {output: tensors[name] for output, name in zip(outputs, names, strict=True)}
            if form == "batched cotangents":
                found, gradients = interface.batched_vjp(own, primals, seeds)
            else:
                found, pull = interface.vjp(own, primals)
                gradients = pull(seeds)
            return {**found, **{GRADIENT + name: x for name, x in gradients.items()}}

        def batched(*given: Any) -> Tensors:
            tensors = dict(zip(axes, given, strict=True))
            if form == "batched cotangents":
                return with_gradients(tensors)
            found = interface.vmap(function if form == "vmap" else with_gradients, axes)(tensors)
            return {n: framework.with_saving_op(y) for n, y in found.items()} if anchors else found

        return batched


def _cotangents(given: Arrays, batch: Batch, weight: float) -> dict[str, Array]:
    """Give each other sample the judged one's cotangents, with other signs and sizes."""
    random = np.random.default_rng(batch.position)

    def other(g: Array) -> Array:
        return np.asarray(weight * g * random.choice([-2, -1, -0.5, 0.5, 2], g.shape))

    return {n: batch.stacked(g, [other(g) for _ in batch.others], 0) for n, g in given.items()}
