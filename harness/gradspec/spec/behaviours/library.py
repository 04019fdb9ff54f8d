"""Trace each function of a behaviour spec at its first call, when the shapes are known."""

import builtins
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gradspec.program.ir import Input, fresh_name
from gradspec.program.script import PROGRAM
from gradspec.program.steps import Custom, Function, Layout
from gradspec.spec.behaviours.layouts import input_layouts
from gradspec.spec.behaviours.model import FORWARD, FunctionSpec
from gradspec.spec.behaviours.scope import Lowered, Scope, tensors_of
from gradspec.spec.language.recorder import Recorder, TensorInfo
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared, all_inputs, bind
from refgrad import Tensor
from refgrad.compilation import Tracer


class Library:
    """The functions of one draw of a spec."""

    def __init__(
        self,
        spec: Spec,
        tracer: Tracer,
        settings: Mapping[str, Any],
        inputs: Mapping[str, Declared],
    ) -> None:
        self.spec = spec
        self.tracer = tracer
        self.settings = settings
        self.inputs = inputs
        self.layouts: Mapping[str, Layout] = input_layouts(spec, inputs)
        self.closed = {name: inputs[name] for name, x in spec.body.inputs.items() if x.closed}
        self.open = {name: x for name, x in inputs.items() if name not in self.closed}
        self.names: dict[str, str] = {}
        """The name of each function in generated source, in the spec's order."""
        # Functions are global in generated source, so they must not hide a builtin.
        taken = [*(x.name for x in all_inputs(inputs)), *dir(builtins)]
        for name in spec.body.functions:
            self.names[name] = fresh_name(name, [*taken, *self.names.values()])
        self.names[FORWARD] = PROGRAM
        self.functions: dict[str, Function] = {}
        self.lowered: dict[tuple[Any, ...], Lowered] = {}

    def lower(self, name: str, arguments: Sequence[TensorInfo], autocast: str | None) -> Lowered:
        key = (name, *arguments, autocast)
        if key not in self.lowered:
            lowered = self.lowered[key] = self._lower(name, arguments, autocast)
            first = self.functions.setdefault(self.names[name], lowered.function)
            if first != lowered.function:
                raise ValueError(f"{name} does something else here than at its first call")
            self.functions[first.name] = _retyped(first, lowered.function)
        return self.lowered[key]

    def _lower(self, name: str, arguments: Sequence[TensorInfo], autocast: str | None) -> Lowered:
        body, scope = self.spec.body, Scope(self, name, autocast)
        described = body.functions.get(name)
        takes = described.takes if described else [x.name for x in all_inputs(self.open)]
        if len(arguments) != len(takes):
            raise ValueError(f"{name} takes {', '.join(takes)}, but got {len(arguments)} tensors")
        wanted = zip(takes, arguments, strict=True)
        parameters = {own: scope.parameter(own, info) for own, info in wanted}
        scope.names |= parameters if described else bind({}, self.open, parameters)
        result = scope.run(described.forward if described else body.forward)
        scope.recorder.suggest("out", result)
        tensors_of(result, f"the result of {name}")
        results = result if isinstance(result, tuple) else (result,)
        if not set(scope.recorder.draws) <= set(results):
            raise ValueError(f"{name} must return the result of its random op, to show the draw")
        seen = [*scope.recorder.given, *results]
        repeated = [y for y in results if y is not None and seen.count(y) > 1]
        scope.recorder.alias(*repeated, may_be_same_object=True)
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
            custom = self._custom(described, function, scope, recording.names)
            function = replace(function, custom=custom)
        return Lowered(
            function,
            [None if y is None else scope.recorder.info[y] for y in results],
            isinstance(result, tuple),
            [results.index(draw) for draw in scope.recorder.draws],
            scope.cost + len(recording.steps),
            scope.recorder.elements,
        )

    def _custom(
        self, described: FunctionSpec, own: Function, forward: Scope, names: Mapping[Tensor, str]
    ) -> Custom:
        out, info = forward.names["out"], forward.recorder.info
        kinds = {own.types[name].kind if name else None for name in own.results}
        if kinds != {"float"} or forward.recorder.draws:
            raise ValueError("a custom function gives only float tensors, and has no random op")
        scope, saved = Scope(self, forward.owner, None), dict[Tensor, Tensor]()

        def kept(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(kept, value))
            if isinstance(value, Tensor) and value not in saved:
                saved[value] = scope.recorder.declare(names[value], info[value])
            return saved.get(value, value)

        scope.names |= {name: kept(forward.names[name]) for name in described.saved}
        outputs = enumerate(tensors_of(out, "out"))
        cotangents = tuple(scope.recorder.declare(f"g_{i}", info[y]) for i, y in outputs)
        scope.names["g"] = cotangents if isinstance(out, tuple) else cotangents[0]
        gradients = scope.gradients(described)
        if scope.recorder.draws:
            raise ValueError("the backward of a custom function can have no random op")
        for name, x, gradient in zip(described.takes, own.parameters, gradients, strict=True):
            _check_gradient(name, own.types[x], gradient, scope.recorder)
        forward.cost += scope.cost + len(scope.recorder.steps)
        forward.recorder.count_elements(scope.recorder.elements)
        recording = scope.recorder.finish()
        backward = Function(
            own.name,
            tuple(recording.names[x] for x in (*saved.values(), *cotangents)),
            recording.steps,
            tuple(None if x is None else recording.names[x] for x in gradients),
            recording.types,
        )
        if_needed = (own.parameters[described.takes.index(name)] for name in described.if_needed)
        saved_names = tuple(names[x] for x in saved)
        return Custom(saved_names, backward, tuple(if_needed), described.surrogate)


def _retyped(first: Function, again: Function) -> Function:
    if first.custom and again.custom:
        backward = _retyped(first.custom.backward, again.custom.backward)
        first = replace(first, custom=replace(first.custom, backward=backward))
    is_new = again.types not in (first.types, *first.other_types)
    return replace(first, other_types=(*first.other_types, *([again.types] if is_new else [])))


def _check_gradient(name: str, primal: Input, gradient: Any, recorder: Recorder) -> None:
    if gradient is None:
        return
    if not isinstance(gradient, Tensor) or primal.kind != "float":
        raise ValueError(f"the gradient of {name} must be a tensor, or be left out")
    found = recorder.info[gradient].type
    if (found.shape, found.precision) != (primal.shape, primal.precision):
        raise ValueError(f"the gradient of {name} must have its dtype, and shape {primal.shape}")
