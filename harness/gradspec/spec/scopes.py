"""Lowering a spec's functions, each at its first call, when the shapes are known."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any

from gradspec.program.ir import Input, fresh_name
from gradspec.program.script import PROGRAM
from gradspec.program.steps import Action, Call, Custom, Function, Layout, Verb, Vjp
from gradspec.spec.behaviour import FORWARD, FunctionSpec
from gradspec.spec.formula import IN_PLACE, Formula
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, bind, flatten, record
from gradspec.spec.recorder import Recorder, Traits
from refgrad import Tensor
from refgrad.compilation import Tracer

MAX_STEPS = 10_000
"""That a script runs, counting a function's each time that it is called."""


@dataclass(frozen=True)
class Named:
    """A function of the spec, as a value."""

    name: str


@dataclass(frozen=True)
class _Lowered:
    function: Function
    results: Sequence[Traits | None]
    returns_tuple: bool
    draws: Sequence[int]
    """Which results are those of random ops, in the order in which these run."""
    cost: int


def tensors_of(value: Any, what: str) -> list[Tensor]:
    """One tensor or several, without any None."""
    items = [x for x in (value if isinstance(value, tuple) else [value]) if x is not None]
    if not items or not all(isinstance(item, Tensor) for item in items):
        raise ValueError(f"{what} must be a tensor, or a tuple of tensors")
    return items


def read_layout(value: Any, x: Input, mesh: Sequence[int]) -> Layout:
    placements = value if isinstance(value, tuple) else (value,)
    if len(placements) != len(mesh):
        raise ValueError(f"a mesh of shape {list(mesh)} needs {len(mesh)} placements")
    for placement in placements:
        if type(placement) is int and not -len(x.shape) <= placement < len(x.shape):
            raise ValueError(f"a tensor of shape {x.shape} has no axis {placement} to split")
        if type(placement) is not int and placement not in ("replicate", "partial"):
            raise ValueError(f"a placement is an axis, 'replicate' or 'partial', not {placement!r}")
    layout = tuple(p % len(x.shape) if isinstance(p, int) else p for p in placements)
    axes = [placement for placement in layout if isinstance(placement, int)]
    if len(set(axes)) < len(axes) or ("partial" in layout and (len(mesh) > 1 or x.kind != "float")):
        raise ValueError(
            "an axis is split once at most, and only a float on a flat mesh is partial"
        )
    return layout


class Library:
    """The functions of one draw of a spec."""

    def __init__(
        self,
        spec: Spec,
        tracer: Tracer,
        settings: Mapping[str, Any],
        inputs: Mapping[str, Declared],
        layouts: Mapping[str, Layout],
    ) -> None:
        self.spec = spec
        self.tracer = tracer
        self.settings = settings
        self.inputs = inputs
        self.layouts = layouts
        self.closed = {name: inputs[name] for name, x in spec.body.inputs.items() if x.closed}
        self.open = {name: x for name, x in inputs.items() if name not in self.closed}
        self.names: dict[str, str] = {}
        """In emitted source, by the name in the spec. Each function sees those before it."""
        every_input = [x.name for declared in inputs.values() for x in flatten(declared)]
        for name in spec.body.functions:
            self.names[name] = fresh_name(name, [*every_input, *self.names.values()])
        self.names[FORWARD] = PROGRAM
        self.functions: dict[str, Function] = {}
        self.lowered: dict[tuple[Any, ...], _Lowered] = {}

    def lower(self, name: str, arguments: Sequence[Traits], autocast: str | None) -> _Lowered:
        key = (name, *arguments, autocast)
        if key not in self.lowered:
            lowered = self.lowered[key] = self._lower(name, arguments, autocast)
            first = self.functions.setdefault(self.names[name], lowered.function)
            if first != lowered.function:
                raise ValueError(f"{name} does something else here than at its first call")
            self.functions[first.name] = _retyped(first, lowered.function)
        return self.lowered[key]

    def _lower(self, name: str, arguments: Sequence[Traits], autocast: str | None) -> _Lowered:
        body, scope = self.spec.body, Scope(self, name, autocast)
        described = body.functions.get(name)
        flat = [x.name for declared in self.open.values() for x in flatten(declared)]
        takes = described.takes if described else flat
        if len(arguments) != len(takes):
            raise ValueError(f"{name} takes {', '.join(takes)}, but got {len(arguments)} tensors")
        wanted = zip(takes, arguments, strict=True)
        parameters = {own: scope.parameter(own, traits) for own, traits in wanted}
        scope.names |= parameters if described else bind({}, self.open, parameters)
        result = scope.run(described.forward if described else body.forward)
        scope.recorder.suggest("out", result)
        tensors_of(result, f"the result of {name}")
        results = result if isinstance(result, tuple) else (result,)
        if not set(scope.recorder.draws) <= set(results):
            raise ValueError(f"{name} must return the result of its random op, to show the draw")
        seen = [*scope.recorder.given, *results]
        scope.recorder.alias(
            *(y for y in results if y is not None and seen.count(y) > 1), may_be_other=True
        )
        recording = scope.recorder.finish()
        function = Function(
            self.names[name],
            tuple(recording.names[x] for x in parameters.values()),
            recording.steps,
            tuple(None if y is None else recording.names[y] for y in results),
            recording.types,
            frozenset(mark for mark in ("static", "recompute") if name in getattr(body, mark)),
        )
        if described and described.backward is not None:
            scope.names["out"] = result
            function = replace(
                function, custom=self._custom(described, function, scope, recording.names)
            )
        return _Lowered(
            function,
            [None if y is None else scope.recorder.traits[y] for y in results],
            isinstance(result, tuple),
            [results.index(draw) for draw in scope.recorder.draws],
            scope.cost + len(recording.steps),
        )

    def _custom(
        self, described: FunctionSpec, own: Function, forward: "Scope", names: Mapping[Tensor, str]
    ) -> Custom:
        out, traits = forward.names["out"], forward.recorder.traits
        kinds = {own.types[name].kind if name else None for name in own.results}
        if kinds != {"float"} or forward.recorder.draws:
            raise ValueError("a custom function gives only float tensors, and has no random op")
        scope, saved = Scope(self, forward.owner, None), dict[Tensor, Tensor]()

        def kept(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(kept, value))
            if isinstance(value, Tensor) and value not in saved:
                saved[value] = scope.recorder.declare(names[value], traits[value])
            return saved.get(value, value)

        scope.names |= {name: kept(forward.names[name]) for name in described.saved}
        outputs = enumerate(tensors_of(out, "out"))
        cotangents = tuple(scope.recorder.declare(f"g_{i}", traits[y]) for i, y in outputs)
        scope.names["g"] = cotangents if isinstance(out, tuple) else cotangents[0]
        gradients = scope.gradients(described)
        for name, parameter, gradient in zip(
            described.takes, own.parameters, gradients, strict=True
        ):
            _check_gradient(name, own.types[parameter], gradient, scope.recorder)
        forward.cost += scope.cost + len(scope.recorder.steps)
        recording = scope.recorder.finish()
        backward = Function(
            own.name,
            tuple(recording.names[x] for x in (*saved.values(), *cotangents)),
            recording.steps,
            tuple(None if x is None else recording.names[x] for x in gradients),
            recording.types,
        )
        if_needed = (own.parameters[described.takes.index(name)] for name in described.if_needed)
        return Custom(
            tuple(names[x] for x in saved), backward, tuple(if_needed), described.surrogate
        )


def _retyped(first: Function, again: Function) -> Function:
    if first.custom and again.custom:
        backward = _retyped(first.custom.backward, again.custom.backward)
        first = replace(first, custom=replace(first.custom, backward=backward))
    is_new = again.types not in (first.types, *first.other_types)
    return replace(first, other_types=(*first.other_types, *[again.types] * is_new))


def _check_gradient(name: str, primal: Input, gradient: Any, recorder: Recorder) -> None:
    if gradient is None:
        return
    if not isinstance(gradient, Tensor) or primal.kind != "float":
        raise ValueError(f"the gradient of {name} must be a tensor, or be left out")
    found = recorder.traits[gradient].type
    if (found.shape, found.precision) != (primal.shape, primal.precision):
        raise ValueError(f"the gradient of {name} must have its dtype, and shape {primal.shape}")


class Scope:
    """One function, or the steps of a script, while it is being recorded."""

    def __init__(self, library: Library, owner: str | None, autocast: str | None) -> None:
        self.library = library
        self.recorder = Recorder(library.tracer, library.names.values(), autocast)
        self.cost = 0
        """The steps of the functions that it calls."""
        self.owner = owner
        self.callable = list(takewhile(lambda name: name != owner, library.names))
        self.names: dict[str, Any] = {name: Named(name) for name in self.callable}
        self.names |= {**library.settings, **self.declare(library.closed)}

    def declare(self, inputs: Mapping[str, Declared]) -> dict[str, Any]:
        tensors = {
            x.name: self.recorder.declare(x.name, Traits(x, self.library.layouts[x.name]))
            for declared in inputs.values()
            for x in flatten(declared)
        }
        return bind({}, inputs, tensors)

    def parameter(self, name: str, traits: Traits) -> Tensor:
        taken = {*self.recorder.taken, *self.recorder.given.values()}
        return self.recorder.declare(fresh_name(name, taken), traits)

    def verbs(self) -> dict[str, Callable[..., Any]]:
        return {
            **{name: partial(self.call, name) for name in self.callable},
            IN_PLACE["*="]: partial(self.update, "multiply_in_place"),
            IN_PLACE["+="]: partial(self.update, "add_in_place"),
            "vjp": self.vjp,
            "to_local": self.to_local,
            "from_local": self.from_local,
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

    def lowered(self, name: str, arguments: Sequence[Any]) -> _Lowered:
        if not all(isinstance(argument, Tensor) for argument in arguments):
            raise ValueError(f"{name} takes only tensors")
        traits = [self.recorder.traits[argument] for argument in arguments]
        lowered = self.library.lower(name, traits, self.recorder.autocast)
        self.cost += lowered.cost + 1
        if self.cost > MAX_STEPS:
            raise ValueError(f"the calls add up to over {MAX_STEPS} steps")
        return lowered

    def call(self, name: str, /, *arguments: Any) -> Any:
        lowered = self.lowered(name, arguments)
        results = tuple(
            None if traits is None else self.recorder.new(traits) for traits in lowered.results
        )
        if any(traits and traits.may_alias for traits in lowered.results):
            self.recorder.alias(*arguments)
        self.recorder.draws += [y for index in lowered.draws if (y := results[index]) is not None]
        self.recorder.add(Call, lowered.function.name, arguments, results)
        return results if lowered.returns_tuple else results[0]

    def vjp(self, function: Any, *arguments: Tensor, g: Any) -> tuple[Tensor, ...]:
        if not isinstance(function, Named):
            raise ValueError("vjp takes the name of a function first")
        lowered, cotangents = self.lowered(function.name, arguments), tensors_of(g, "g")
        shapes = [traits and traits.type.shape for traits in lowered.results]
        if lowered.draws or shapes != [cotangent.shape for cotangent in cotangents]:
            raise ValueError("vjp needs a function without random ops, and a `g` like each result")
        if any(x.dtype.kind != "f" for x in arguments):
            raise ValueError("vjp takes only float tensors; let the function close over the others")
        results = tuple(map(self.gradient_like, arguments))
        self.recorder.add(Vjp, lowered.function.name, arguments, tuple(cotangents), results)
        return results

    def gradient_like(self, x: Tensor) -> Tensor:
        """It may be a cotangent itself, and has whatever layout the framework likes."""
        return self.recorder.new(Traits(self.recorder.traits[x].type, may_alias=True))

    def update(self, verb: Verb, x: Any, y: Any) -> Any:
        recorder = self.recorder
        if not isinstance(x, Tensor) or not isinstance(y, Tensor | int | float):
            raise ValueError("only a tensor changes in place, by a tensor or a number")
        if not self.owns(x) or recorder.traits[x].may_alias:
            raise ValueError("a function's argument, or a tensor that may be a view, cannot change")
        other = y if isinstance(y, Tensor) else float(y)
        updated = recorder.traits[recorder.call(verb.removesuffix("_in_place"), x, other)]
        recorder.steps.pop()
        if updated.type.shape != x.shape:
            raise ValueError(f"the result would not have the shape {x.shape}")
        recorder.traits[x] = replace(recorder.traits[x], layout=updated.layout)
        recorder.add(
            Action, verb, *([(x, y)] if isinstance(y, Tensor) else [(x,), (), {"y": other}])
        )
        return x

    def owns(self, x: Tensor) -> bool:
        return x not in self.recorder.given

    def placed(self, verb: Verb, x: Tensor, layout: Layout | None) -> Tensor:
        traits, recorder = self.recorder.traits[x], self.recorder
        if traits.type.is_local != (verb == "from_local"):
            raise ValueError(
                f"{verb} takes a {'local' if verb == 'from_local' else 'whole'} tensor"
            )
        if layout is None:
            raise ValueError("the placement of this tensor is not known; use redistribute first")
        result = recorder.new(Traits(replace(traits.type, is_local=verb == "to_local"), layout))
        recorder.alias(x, result)
        recorder.add(Action, verb, (x,), (result,), {"layout": layout, "shape": x.shape})
        return result

    def to_local(self, x: Any) -> Tensor:
        (x,) = tensors_of(x, "x")
        return self.placed("to_local", x, self.recorder.traits[x].layout)

    def from_local(self, x: Any) -> Tensor:
        (x,) = tensors_of(x, "x")
        return self.placed("from_local", x, self.recorder.traits[x].layout)

    def redistribute(self, x: Any, placement: Any) -> Tensor:
        (x,) = tensors_of(x, "x")
        layout = read_layout(placement, self.recorder.traits[x].type, self.library.spec.body.mesh)
        if "partial" in layout:
            raise ValueError("only an input can be a partial sum")
        return self.placed("redistribute", x, layout)
