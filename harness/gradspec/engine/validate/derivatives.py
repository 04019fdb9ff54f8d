"""Check that a behaviour spec's steps run, and that each declared backward is a derivative.

Every mode uses the declared backward, so comparing modes would never reveal a wrong one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.generate.discrete import at_their_ends
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.program.case import Values
from gradspec.program.differentiation import cotangent_name, gradient_key
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.interpreter.scripts import interpret_script_on_values
from gradspec.program.ir import fresh_name
from gradspec.program.script import Script
from gradspec.program.steps import Action, Backward, Call, Function, Observe, Step
from gradspec.spec.loader import Spec
from gradspec.spec.place import SpecError
from refgrad import Tensor

_RECIPES = ("ordinary", "ordinary", "wide")
_SIMPLE_VALUE = 2.0
"""The input that messages show. At 0 or 1, too many wrong formulas give the right number."""


def behaviour_errors(spec: Spec, structures: int) -> Iterator[SpecError]:
    contradictions: dict[tuple[str, str], str] = {}
    for drawn in draw_structures(spec, "float64", 0, structures):
        script = drawn.structure.eager
        for index, recipe in enumerate(_RECIPES):
            values = fill(script, recipe, (drawn.value_seed, index))
            for call in _custom_calls(spec, script, values) if values else ():
                for parameter, cause in call.contradictions():
                    contradictions.setdefault((call.function.name, parameter), cause)
    for (name, parameter), cause in contradictions.items():
        # The function may have been renamed to avoid a clash in the generated source.
        own = name if name in spec.body.functions else name.removeprefix("v_").rstrip("_")
        yield SpecError(
            spec.place("functions", own, "backward", parameter),
            f"wrong spec: the backward of {own} is not the derivative of its forward: {cause}; "
            "if that is meant, say `surrogate: true`",
        )


def _custom_calls(spec: Spec, script: Script, values: Values) -> list["_CustomCall"]:
    """Run the script on the reference, and return its calls of custom functions."""
    calls = []

    def note(function: Function, arguments: Sequence[Tensor]) -> None:
        shapes = [function.types[name].shape for name in function.parameters]
        is_as_typed = shapes == [argument.shape for argument in arguments]
        if function.custom and not function.custom.is_surrogate and is_as_typed:
            calls.append(_CustomCall(script, values, function, arguments))

    try:
        interpret_script_on_values(script, values, on_call=note)
        for extreme in at_their_ends(script.inputs, values):
            interpret_script_on_values(script, extreme)
        if script.may_raise:  # The last step keeps all graphs alive, so run without it too.
            interpret_script_on_values(replace(script, steps=script.steps[:-1]), values)
    except (*SHAPE_ERRORS, RuntimeError) as error:
        place = spec.place("steps" if spec.body.steps else "forward")
        raise SpecError(place, f"wrong spec: the reference cannot run it: {error}") from None
    return calls


class _CustomCall:
    """One call of a custom function, turned into a script of its own."""

    def __init__(
        self, script: Script, values: Values, function: Function, arguments: Sequence[Tensor]
    ) -> None:
        self.function = function
        closed = [x for x in script.inputs if x.name in script.closed_over(function)]
        pairs = list(zip(function.parameters, arguments, strict=True))
        own = [replace(function.types[name], differentiated=x.requires_grad) for name, x in pairs]
        self.inputs = (*own, *closed)
        self.values = {x.name: values[x.name] for x in closed}
        self.values |= {name: np.array(x.numpy(), _dtype(x)) for name, x in pairs}
        self.functions = script.functions

    def script(self, function: Function) -> Script:
        types = {x.name: x for x in self.inputs}
        for index, name in enumerate(function.results):
            result = fresh_name(f"out{index}", types)
            types[result] = replace(function.types[str(name)], name=result)
        outputs = tuple(types)[len(self.inputs) :]
        cotangents = tuple(replace(types[name], name=cotangent_name(name)) for name in outputs)
        steps: list[Step] = [
            Call(function.name, function.parameters, outputs),
            Backward(outputs, tuple(x.name for x in cotangents)),
        ]
        for x in (x for x in self.inputs if x.differentiated):
            types[f"grad_{x.name}"] = x
            steps.append(Action("read_gradient", (x.name,), (f"grad_{x.name}",)))
            steps.append(Observe(gradient_key(x.name), f"grad_{x.name}", "gradient", x.name))
        functions = {**self.functions, function.name: function}
        return Script("float64", self.inputs, cotangents, functions, tuple(steps), types)

    def contradictions(self) -> Iterator[tuple[str, str]]:
        """Yield each parameter whose gradient is wrong, with a message in simple numbers."""
        if not any(x.differentiated for x in self.inputs):
            return
        scripts = self.script(self.function), self.script(replace(self.function, custom=None))
        declared, derived = map(Oracle, scripts)
        rng, slots = np.random.default_rng(0), scripts[0].cotangents
        drawn = {x.name: rng.uniform(0.5, 2, x.shape) for x in slots}
        if found := self.compare(declared, derived, self.values | drawn):
            ones = {x.name: np.ones(x.shape) for x in slots}
            floats = (x for x in self.inputs if x.kind == "float")
            twos = {x.name: np.full(x.shape, _SIMPLE_VALUE) for x in floats}
            plain = self.compare(declared, derived, self.values | twos | ones)
            yield from ((name, plain.get(name, cause)) for name, cause in found.items())

    def compare(self, declared: Oracle, derived: Oracle, values: Values) -> dict[str, str]:
        (expectation,) = derived.expect([values])
        if not isinstance(expectation, Expectation):
            return {}
        causes, own = {}, declared.bounds(values)
        for step in derived.runnable.observe_steps:
            given, right = own[step.key], expectation.bounds[step.key]
            bound = Bound(right.truth, right.band + np.nan_to_num(given.band, posinf=0))
            if (misses := bound.misses(given.truth)).any():
                inputs = {x.name: values[x.name] for x in self.inputs}
                miss = Miss.worst(step.key, given.truth, bound, misses)
                causes[step.of] = miss.describe(misses.shape, inputs)
        return causes


def _dtype(x: Tensor) -> type | None:
    return None if x.dtype.kind in "biu" else np.float64
