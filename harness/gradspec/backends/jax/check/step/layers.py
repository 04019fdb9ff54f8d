"""Make a trace of layers from the places at which a step uses its parameters.

A layer is a node of the pytree that holds parameters. Its input is the activation that its first
product takes, and its output is the result of the last op that uses one of its parameters.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from gradspec.backends.jax.check.step.flow import Use
from gradspec.backends.jax.check.step.rewriting import Edit, Watched
from gradspec.backends.jax.check.step.trees import values_of
from gradspec.program.dtypes import Array
from gradspec.recording.layers import Boundary, LayerTrace


@dataclass
class _Part:
    """The uses of one parameter, or the sums of their results over devices."""

    time: int
    only_adds: bool
    trace: LayerTrace = field(default_factory=LayerTrace)


def _outer(name: str) -> Iterator[str]:
    while name := name.rpartition(".")[0]:
        yield name


def _rows(values: Array, features: Sequence[int]) -> Array:
    """Make one last axis of the features. `vmap` and `einsum` may have put them anywhere."""
    if not features:
        return values
    moved = np.moveaxis(values, features, range(-len(features), 0))
    return moved.reshape(-1, math.prod(values.shape[axis] for axis in features))


def _input_rows(use: Use, values: Array) -> Array:
    if use.op != "dot_general" or use.operand is None:
        return values
    return _rows(values, use.params["dimension_numbers"][0][use.operand])


def _output_rows(use: Use, values: Array, size: int) -> Array:
    """`size` is that of the parameter, which may have been broadcast before this use."""
    if use.op == "dot_general" and use.operand is not None:
        summed, shared = (len(x[0]) for x in use.params["dimension_numbers"])
        count = len(use.weight_shape) - summed - shared
        start = shared if use.operand else values.ndim - count
        return _rows(values, range(start, start + count))
    if use.op in ("add", "sub", "mul", "div") and math.prod(use.weight_shape) <= size:
        return _rows(values, [axis for axis, length in enumerate(use.weight_shape) if length > 1])
    return values


class Layers:
    def __init__(self, given: Mapping[str, Array]) -> None:
        self.sizes = {name: values.size for name, values in given.items()}
        owners = {name.rpartition(".")[0] for name in given}
        containers = {"", *(outer for owner in owners for outer in _outer(owner))}
        # A parameter that lies beside whole layers is a layer of its own.
        self.layer_of = {
            name: name if (owner := name.rpartition(".")[0]) in containers else owner
            for name in given
        }
        self._parts: dict[str, dict[tuple[frozenset[str], bool], _Part]] = {}
        self._custom: set[str] = set()
        self._time = 0

    def edits(self, uses: Sequence[Use]) -> Iterator[Edit]:
        for use in uses:
            yield Edit(use.path, "watch", (-1,) if use.operand is None else (-1, use.operand))

    def note(self, uses: Sequence[Use], watched: Watched) -> None:
        for use in uses:
            layers = sorted({self.layer_of[name] for name in use.names})
            for layer in layers:
                self._time += 1
                self._custom |= {layer} if use.is_custom else set()
                key = use.names, "axes" in use.params or "axis_name" in use.params
                new = _Part(self._time, use.op in ("add", "concatenate"))
                part = self._parts.setdefault(layer, {}).setdefault(key, new)
                # The result of fused layers is that of none of them.
                runs = watched.get(use.path, []) if len(layers) == 1 else []
                for output, *inputs in runs[:1] if use.repeats_itself else runs:
                    size = max(self.sizes[name] for name in use.names)
                    rows = _output_rows(use, values_of(output), size)
                    part.trace.add_value(Boundary(layer, "output"), rows)
                    for values in inputs:
                        rows = _input_rows(use, values_of(values))
                        part.trace.add_value(Boundary(layer, "input"), rows)

    def trace(self) -> LayerTrace:
        trace, spans = LayerTrace(custom_backwards=self._custom), dict[str, tuple[int, int]]()
        for layer, by_key in self._parts.items():
            parts = list(by_key.values())
            first, last = parts[0], parts[-1]
            for name in (layer, *_outer(layer)):
                start, end = spans.get(name, (first.time, last.time))
                spans[name] = start, max(end, last.time)
            # A table of positions is only added. In other frameworks the sum is not its output.
            if not all(part.only_adds for part in parts):
                for part, side in ((first, "input"), (last, "output")):
                    trace.values |= {
                        k: x for k, x in part.trace.values.items() if k[0].side == side
                    }
        whole = [x for x in spans if all(x in _outer(layer) for layer in self._parts)]
        times = {}
        for name, (start, end) in spans.items():
            if name not in whole:
                times[Boundary(name, "input")] = start, 0, len(name)
                times[Boundary(name, "output")] = end, 1, -len(name)
        trace.order = dict.fromkeys(sorted(times, key=times.__getitem__))
        return trace
