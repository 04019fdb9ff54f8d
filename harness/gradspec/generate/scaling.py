"""Draw a small instance of a spec, and then the same instance with some of its sizes replaced."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from math import prod
from typing import Any

import refgrad
from gradspec.generate.chooser import draw
from gradspec.generate.instances import DrawOptions, draw_arguments, stretchable_dims
from gradspec.program.interpreter.programs import (
    SHAPE_ERRORS,
    call_reference,
    infer_types,
    interpret,
    symbolic_inputs,
)
from gradspec.program.ir import Node, Program
from gradspec.program.limits.sizes import check_call, check_shape
from gradspec.program.resizing import Axis, axes_by_size, axis_subsets, resized
from gradspec.spec.language.evaluate import limits_bundled
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance, lower
from gradspec.spec.place import SpecError
from refgrad.compilation import Tracer
from refgrad.tape import setting

Sizes = Mapping[str, int]
_PROBE = 23
"""No small draw has an axis whose length is a multiple of this."""
_SUBSETS_TRIED = 8


class Scalable(ABC):
    names: list[str]
    """The sizes that may be replaced."""

    @abstractmethod
    def at(self, sizes: Sizes) -> Instance:
        """Replace these sizes, or raise `SpecError` or one of `SHAPE_ERRORS`."""

    @cached_property
    def small(self) -> Instance:
        return self.at({})

    @cached_property
    def growing(self) -> dict[str, Instance]:
        """The sizes that can grow alone, each with an instance in which it has grown a little."""
        found = {}
        for name in self.names:
            with suppress(SpecError, *SHAPE_ERRORS):
                instance = self.at({name: _PROBE})
                has_grown = any(n and not n % _PROBE for x in instance.tensors for n in x.shape)
                # The size of a kernel makes the result smaller.
                if has_grown and _results(instance.program) >= _results(self.small.program):
                    found[name] = instance
        return found

    def is_last_axis(self, name: str) -> bool:
        inputs = self.growing[name].program.inputs
        return any(x.shape[-1:] == (_PROBE,) for x in inputs if x.differentiated)


def _results(program: Program) -> int:
    types = infer_types(program)
    return sum(prod(types[name].shape) for name in program.outputs)


class ScalableSpec(Scalable):
    """The sizes are the spec's dims, and the axes that '...' stands for."""

    def __init__(
        self, spec: Spec, pinned: Mapping[str, Any], seed: int, leading: tuple[int, ...]
    ) -> None:
        self.spec, self.pinned, self.seed = spec, pinned, seed
        has_leading = any(x.has_leading for x in spec.body.inputs.values())
        self.leading = {f"...{axis}": n for axis, n in enumerate(leading) if has_leading}
        self.names = [*self.leading, *stretchable_dims(spec, in_programs=True)]

    def at(self, sizes: Sizes) -> Instance:
        leading = tuple(sizes.get(name, size) for name, size in self.leading.items())
        options = DrawOptions(dims=sizes, leading=leading)
        drawn = draw(
            lambda choose: draw_arguments(self.spec, choose, self.pinned, options), self.seed
        )
        with setting(limits_bundled, True):
            return lower(self.spec, drawn.settings, drawn.inputs)


class ScalableGraph(Scalable):
    """The sizes are sets of axes that are equally long, and that the ops let change together."""

    def __init__(self, graph: Instance) -> None:
        self.graph = graph
        self.groups: dict[str, tuple[int, tuple[Axis, ...]]] = {}
        fixed = {x.name for x in graph.program.inputs if x.domain.is_arranged}
        for size, axes in axes_by_size(graph.program).items():
            free = [axis for axis in axes if axis[0] not in fixed]
            for subset, _ in zip(axis_subsets(free), range(_SUBSETS_TRIED), strict=False):
                with suppress(*SHAPE_ERRORS):
                    _resized(graph.program, subset, size, _PROBE)
                    self.groups[str(size)] = size, subset
                    break
        self.names = list(self.groups)

    def at(self, sizes: Sizes) -> Instance:
        program = self.graph.program
        for name, new_size in sizes.items():
            size, axes = self.groups[name]
            program = _resized(program, axes, size, new_size)
        return replace(self.graph, inputs={x.name: x for x in program.inputs}, program=program)


def _resized(program: Program, axes: tuple[Axis, ...], size: int, new_size: int) -> Program:
    def limited(node: Node, arguments: Sequence[Any]) -> Any:
        check_call(node.op, arguments, node.options)
        return call_reference(node, arguments)

    for new in resized(program, axes, size, new_size):
        with suppress(*SHAPE_ERRORS), Tracer().active() as tracer, refgrad.no_grad():
            for name, x in interpret(new, symbolic_inputs(tracer, new.inputs), limited).items():
                check_shape(x.shape, name)
            return new
    raise ValueError("the ops do not take these sizes")
