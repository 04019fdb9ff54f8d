"""The operations that a function or a script of a behaviour spec can apply to its tensors."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, Protocol

from gradspec.program.ir import fresh_name
from gradspec.program.limits.sizes import TooLarge
from gradspec.program.steps import Action, Call, Function, Layout, Verb, Vjp
from gradspec.spec.behaviours.layouts import read_layout
from gradspec.spec.behaviours.model import FunctionSpec
from gradspec.spec.language.formula import IN_PLACE, Formula
from gradspec.spec.language.recorder import Recorder, TensorInfo
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, all_inputs, bind, record
from refgrad import Tensor
from refgrad.compilation import Tracer

MAX_STEPS = 10_000
"""The most steps that a script may run. A function's steps count at each call."""


@dataclass(frozen=True)
class Named:
    """A function of the spec, passed as a value."""

    name: str


@dataclass(frozen=True)
class Lowered:
    function: Function
    results: Sequence[TensorInfo | None]
    returns_tuple: bool
    draws: Sequence[int]
    """The positions of the results of random ops, in the order in which the ops run."""
    cost: int
    elements: int


class FunctionLibrary(Protocol):
    """What a scope needs from `Library`, which itself makes a scope for each function."""

    spec: Spec
    tracer: Tracer
    settings: Mapping[str, Any]
    layouts: Mapping[str, Layout]
    closed: dict[str, Declared]
    names: dict[str, str]

    def lower(self, name: str, given: Sequence[TensorInfo], autocast: str | None, /) -> Lowered: ...


def tensors_of(value: Any, what: str) -> list[Tensor]:
    """Return a tensor, or the tensors of a tuple without its Nones, as a list."""
    items = [x for x in (value if isinstance(value, tuple) else [value]) if x is not None]
    if not items or not all(isinstance(item, Tensor) for item in items):
        raise ValueError(f"{what} must be a tensor, or a tuple of tensors")
    return items


class Scope:
    """One function, or the steps of a script, while it is being recorded."""

    def __init__(self, library: FunctionLibrary, owner: str | None, autocast: str | None) -> None:
        self.library = library
        self.recorder = Recorder(library.tracer, library.names.values(), autocast)
        self.cost = 0
        """The number of steps in the functions that it calls."""
        self.owner = owner
        self.callable = list(takewhile(lambda name: name != owner, library.names))
        self.names: dict[str, Any] = {name: Named(name) for name in self.callable}
        self.names |= {**library.settings, **self.declare(library.closed)}

    def declare(self, inputs: Mapping[str, Declared]) -> dict[str, Any]:
        tensors = {
            x.name: self.recorder.declare(x.name, TensorInfo(x, self.library.layouts[x.name]))
            for x in all_inputs(inputs)
        }
        return bind({}, inputs, tensors)

    def parameter(self, name: str, info: TensorInfo) -> Tensor:
        taken = {*self.recorder.taken, *self.recorder.given.values()}
        return self.recorder.declare(fresh_name(name, taken), info)

    def verbs(self) -> dict[str, Callable[..., Any]]:
        return {
            **{name: partial(self.call, name) for name in self.callable},
            IN_PLACE["*="]: partial(self.update, "multiply_in_place"),
            IN_PLACE["+="]: partial(self.update, "add_in_place"),
            "vjp": self.vjp,
            "to_local": partial(self.convert, "to_local"),
            "from_local": partial(self.convert, "from_local"),
            "redistribute": self.redistribute,
        }

    def run(self, formula: Formula) -> Any:
        return record(self.library.spec, formula, self.names, self.recorder, self.verbs())

    def gradients(self, described: FunctionSpec) -> list[Any]:
        if isinstance(described.backward, dict):
            formulas = (described.backward.get(name) for name in described.takes)
            return [formula and self.run(formula) for formula in formulas]
        assert described.backward
        result = self.run(described.backward)
        gradients = list(result) if isinstance(result, tuple) else [result]
        if len(gradients) != len(described.takes):
            raise ValueError(f"backward must give {len(described.takes)} gradients")
        return gradients

    def lowered(self, name: str, arguments: Sequence[Any]) -> Lowered:
        if not all(isinstance(argument, Tensor) for argument in arguments):
            raise ValueError(f"{name} takes only tensors")
        info = [self.recorder.info[argument] for argument in arguments]
        lowered = self.library.lower(name, info, self.recorder.autocast)
        self.recorder.count_elements(lowered.elements)
        self.cost += lowered.cost + 1
        if self.cost > MAX_STEPS:
            raise TooLarge(f"the calls add up to over {MAX_STEPS} steps")
        return lowered

    def call(self, name: str, /, *arguments: Any) -> Any:
        lowered = self.lowered(name, arguments)
        results = tuple(self.recorder.new(info) if info else None for info in lowered.results)
        if any(info and info.may_alias for info in lowered.results):
            self.recorder.alias(*arguments)
        self.recorder.draws += [y for index in lowered.draws if (y := results[index]) is not None]
        self.recorder.add(Call, lowered.function.name, arguments, results)
        return results if lowered.returns_tuple else results[0]

    def vjp(self, function: Any, *arguments: Tensor, g: Any) -> tuple[Tensor, ...]:
        if not isinstance(function, Named):
            raise ValueError("vjp takes the name of a function first")
        lowered, cotangents = self.lowered(function.name, arguments), tensors_of(g, "g")
        shapes = [info and info.type.shape for info in lowered.results]
        if lowered.draws or shapes != [cotangent.shape for cotangent in cotangents]:
            raise ValueError("vjp needs a function without random ops, and a `g` like each result")
        if any(x.dtype.kind != "f" for x in arguments):
            raise ValueError("vjp takes only float tensors; let the function close over the others")
        results = tuple(map(self.gradient_like, arguments))
        self.recorder.add(Vjp, lowered.function.name, arguments, tuple(cotangents), results)
        return results

    def gradient_like(self, x: Tensor) -> Tensor:
        """Make a gradient for `x`. It may alias a cotangent, and may have any layout."""
        return self.recorder.new(TensorInfo(self.recorder.info[x].type, may_alias=True))

    def update(self, verb: Verb, x: Any, y: Any) -> Any:
        recorder = self.recorder
        if not isinstance(x, Tensor) or not isinstance(y, Tensor | int | float):
            raise ValueError("only a tensor changes in place, by a tensor or a number")
        if not self.owns(x) or recorder.info[x].may_alias:
            raise ValueError("a function's argument, or a tensor that may be a view, cannot change")
        other = y if isinstance(y, Tensor) else float(y)
        if isinstance(other, float) and not math.isfinite(other):
            raise ValueError("a number that changes a tensor in place must be finite")
        updated = recorder.info[recorder.call(verb.removesuffix("_in_place"), x, other)]
        recorder.steps.pop()
        if updated.type.shape != x.shape:
            raise ValueError(f"the result would not have the shape {x.shape}")
        recorder.info[x] = replace(recorder.info[x], layout=updated.layout)
        if isinstance(y, Tensor):
            recorder.add(Action, verb, (x, y))
        else:
            recorder.add(Action, verb, (x,), (), {"y": other})
        return x

    def owns(self, x: Tensor) -> bool:
        return x not in self.recorder.given

    def placed(self, verb: Verb, x: Tensor, layout: Layout | None) -> Tensor:
        info, recorder = self.recorder.info[x], self.recorder
        if info.type.is_local != (verb == "from_local"):
            kind = "local" if verb == "from_local" else "whole"
            raise ValueError(f"{verb} takes a {kind} tensor")
        if layout is None:
            raise ValueError("the placement of this tensor is not known; use redistribute first")
        result = recorder.new(TensorInfo(replace(info.type, is_local=verb == "to_local"), layout))
        recorder.alias(x, result)
        recorder.add(Action, verb, (x,), (result,), {"layout": layout, "shape": x.shape})
        return result

    def convert(self, verb: Verb, /, x: Any) -> Tensor:
        (x,) = tensors_of(x, "x")
        return self.placed(verb, x, self.recorder.info[x].layout)

    def redistribute(self, x: Any, placement: Any) -> Tensor:
        (x,) = tensors_of(x, "x")
        layout = read_layout(placement, self.recorder.info[x].type, self.library.spec.body.mesh)
        if "partial" in layout:
            raise ValueError("only an input can be a partial sum")
        return self.placed("redistribute", x, layout)
