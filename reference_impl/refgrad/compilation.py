"""Static execution: trace a function once, then run its forward and backward graphs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from refgrad.autodiff import Tensors, as_tuple, grad
from refgrad.core import DType, Shape, Value
from refgrad.graph import Graph, Instruction, Symbol
from refgrad.random import Stream, stream
from refgrad.tape import Node, Saved, autocasting, clock, on_save, recording, setting
from refgrad.tensors import Tensor, as_tensor, capture


class Tracer:
    """The state of one trace. It creates symbolic tensors and records the primitives on them."""

    def __init__(self) -> None:
        self.record: list[Instruction] = []
        self.stream = Stream(self.symbol((2,), np.dtype(np.uint64)))
        self.captured: dict[Tensor, Tensor] = {}
        self.began = next(clock)

    def symbol(self, shape: Shape, dtype: DType) -> Symbol:
        return Symbol(shape, dtype, self.record)

    def input(self, shape: Shape, dtype: DType, requires_grad: bool = False) -> Tensor:
        return Tensor.leaf(self.symbol(shape, dtype), requires_grad)

    def graph(self, inputs: Sequence[Tensor], outputs: Sequence[Tensor | None]) -> Graph:
        symbols = tuple(tensor.value for tensor in inputs if isinstance(tensor.value, Symbol))
        values = tuple(None if output is None else output.value for output in outputs)
        return Graph(symbols, tuple(self.record), values).pruned()

    @contextmanager
    def active(self) -> Iterator[Tracer]:
        with (
            setting(stream, self.stream),
            setting(capture, self._capture),
            setting(on_save, None),
        ):
            yield self

    def _capture(self, tensor: Tensor) -> Tensor:
        # A leaf made during the trace, as `jvp` makes them, is not closed over.
        if not tensor.edge or tensor.edge[0].order > self.began or isinstance(tensor.value, Symbol):
            return tensor
        if tensor not in self.captured:
            self.captured[tensor] = self.input(tensor.shape, tensor.dtype, True)
        return self.captured[tensor]


def _without_nones(returned: Tensors) -> list[Tensor]:
    return [output for output in as_tuple(returned) if output is not None]


class Compiled:
    """A function traced for one signature.

    The inputs of `forward` are the random stream's origin, the arguments and the captured tensors.
    Its outputs are the arguments changed in place, the function's outputs, and the residuals that
    `backward` reads.
    """

    def __init__(self, function: Callable[..., Tensors], arguments: Sequence[Tensor]) -> None:
        self.function = function
        self.argument_count = len(arguments)
        self.autocast = autocasting.get()
        with Tracer().active() as tracer:
            inputs = [tracer.input(x.shape, x.dtype, x.requires_grad) for x in arguments]
            given = [Tensor(x.value, x.edge) for x in inputs]
            returned = function(*given)
            changed = {i: x for i, x in enumerate(given) if x.value is not inputs[i].value}
            if any(x.requires_grad for x in changed.values()):
                raise ValueError("static: an argument with a gradient cannot be changed in place")
            outputs = [as_tensor(output) for output in _without_nones(returned)]
            inputs += tracer.captured.values()
            boundary = len(tracer.record)
            self.cotangents = [tracer.symbol(output.shape, output.dtype) for output in outputs]
            gradients = grad(outputs, inputs, [Tensor(symbol) for symbol in self.cotangents])
        self.changed = list(changed)
        self.single = isinstance(returned, Tensor)
        self.present = [output is not None for output in as_tuple(returned)]
        self.captured = list(tracer.captured)
        self.draws = tracer.stream.drawn
        self.differentiable = [output.requires_grad for output in outputs]

        values = tuple(None if gradient is None else gradient.value for gradient in gradients)
        backward = Graph((), tuple(tracer.record[boundary:]), values).pruned()
        residuals = [symbol for symbol in backward.reads() if symbol not in self.cotangents]
        self.backward = replace(backward, inputs=(*self.cotangents, *residuals))
        self.forward = tracer.graph(
            [Tensor(tracer.stream.origin), *inputs],
            [*changed.values(), *outputs, *map(Tensor, residuals)],
        )
        self.reached: dict[tuple[bool, ...], list[bool]] = {}
        """For each pattern of used outputs, which inputs get a gradient."""
        self.differentiable_backward = static(self._traced_backward)

    def run(self, arguments: Sequence[Tensor]) -> Tensors:
        inputs = [*arguments, *self.captured]
        origin = stream.get().skip(self.draws)
        results = self.forward.run([origin, *(tensor.value for tensor in inputs)])
        values = [value for value in results if value is not None]
        updates, values = values[: len(self.changed)], values[len(self.changed) :]
        count = len(self.cotangents)
        node = _Call(self, origin, inputs, values[count:]) if any(self.differentiable) else None
        for index, value in zip(self.changed, updates, strict=True):
            arguments[index].assign(Tensor(value))
        made = (
            Tensor(values[index], (node, index) if node and differentiable else None)
            for index, differentiable in enumerate(self.differentiable)
        )
        outputs: Any = tuple(next(made) if present else None for present in self.present)
        returned: Tensors = outputs[0] if self.single else outputs
        return returned

    def _traced_backward(self, *tensors: Tensor, used: tuple[bool, ...]) -> Tensors:
        arguments, given = tensors[: self.argument_count], iter(tensors[self.argument_count :])
        inputs = [*arguments, *self.captured]
        cotangents = [next(given) if is_used else None for is_used in used]
        with setting(autocasting, self.autocast):
            outputs = _without_nones(self.function(*arguments))
        gradients = grad(outputs, inputs, cotangents, create_graph=True)
        self.reached[used] = [gradient is not None for gradient in gradients]
        return [gradient for gradient in gradients if gradient is not None]


class _Call(Node):
    def __init__(
        self, compiled: Compiled, origin: Value, inputs: list[Tensor], residuals: list[Value]
    ) -> None:
        super().__init__([tensor.edge for tensor in inputs], len(compiled.cotangents))
        self.compiled = compiled
        self.origin = origin
        self.residual_count = len(residuals)
        self.saved = {f"in{i}": Saved(inputs[i].value) for i in range(compiled.argument_count)}
        self.saved |= {f"residual{i}": Saved(value) for i, value in enumerate(residuals)}

    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        if recording.get():
            return self._differentiable_backward(cotangents)
        graph, symbols = self.compiled.backward, self.compiled.cotangents
        if absent := {s for s, g in zip(symbols, cotangents, strict=True) if g is None}:
            graph = graph.without(absent, set(symbols) - absent)
        values = [None if cotangent is None else cotangent.value for cotangent in cotangents]
        values += [self.load(f"residual{i}") for i in range(self.residual_count)]
        return [None if value is None else Tensor(value) for value in graph.run(values)]

    def _differentiable_backward(self, cotangents: Sequence[Tensor | None]) -> list[Tensor | None]:
        """Compile the whole VJP for a higher derivative, because residuals have no history."""
        count = self.compiled.argument_count
        arguments = [Tensor(self.load(f"in{i}"), self.edges[i]) for i in range(count)]
        given = [cotangent for cotangent in cotangents if cotangent is not None]
        used = tuple(cotangent is not None for cotangent in cotangents)
        with setting(stream, Stream(self.origin)):
            gradients = self.compiled.differentiable_backward(*arguments, *given, used=used)
        # Return None rather than zeros: zero times an infinite derivative would be NaN.
        found = iter(as_tuple(gradients))
        return [next(found) if reached else None for reached in self.compiled.reached[used]]


class StaticFunction:
    """The result of `static`. `compiled` holds the graphs for each signature."""

    def __init__(self, function: Callable[..., Tensors]) -> None:
        self.function = function
        self.compiled: dict[Hashable, Compiled] = {}

    def __call__(self, *arguments: Tensor, **options: Hashable) -> Tensors:
        if capture.get():
            return self.function(*arguments, **options)  # Becomes part of the enclosing trace.
        tensors = [as_tensor(argument) for argument in arguments]
        types = tuple((x.shape, x.dtype, x.requires_grad) for x in tensors)
        signature = (types, recording.get(), autocasting.get(), tuple(sorted(options.items())))
        if signature not in self.compiled:
            self.compiled[signature] = Compiled(lambda *xs: self.function(*xs, **options), tensors)
        return self.compiled[signature].run(tensors)


def static(function: Callable[..., Tensors]) -> StaticFunction:
    """Wrap `function` so that it is traced once per signature, and then run from its graph.

    Pass tensors by position and hashable options by keyword. A closed-over tensor that requires a
    gradient becomes an input of the graph. Any other becomes a constant.
    """
    return StaticFunction(function)
