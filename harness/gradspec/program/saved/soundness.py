"""Validate a loaded script: each name is defined before use, and the reference can run it."""

from collections.abc import Iterable, Mapping

from gradspec.program.case import Values
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.interpreter.scripts import interpret_script_on_values
from gradspec.program.ir import Input, Node
from gradspec.program.saved.codecs import BadCase, Key
from gradspec.program.saved.structures import check_placement, check_size, result_types
from gradspec.program.script import Script
from gradspec.program.steps import Block, Function, Step, callees, makes, reads

_MAX_STEPS_RUN = 20_000


def check_script(script: Script, key: Key) -> None:
    given = [x.name for x in script.slots]
    if len({*given, *script.functions}) < len(given) + len(script.functions):
        raise BadCase(key, "two inputs, cotangents or functions have one name")
    for x in script.slots:
        check_size(x, key)
    for x in script.inputs:
        if len(script.layout(x.name)) != len(script.mesh):
            raise BadCase((*key, "layouts", x.name), "expected a placement for each mesh axis")
        for placement in script.layout(x.name):
            check_placement(x, placement, (*key, "layouts", x.name))
    checker = _Checker(script)
    for index, function in enumerate(script.functions.values()):
        at = (*key, "functions", index)
        cost = checker.function(function, at)
        if custom := function.custom:
            cost += checker.function(custom.backward, (*at, "custom", "backward"))
            _need((*custom.saved, *custom.if_needed), function.types, (*at, "custom"))
        checker.costs[function.name] = cost
    known = {x.name: x for x in (*script.inputs, *script.cotangents)}
    if checker.steps(script.steps, known, script.types, key) > _MAX_STEPS_RUN:
        raise BadCase(key, f"it would run over {_MAX_STEPS_RUN} steps")
    observed = {step.key for step in script.observe_steps}
    if not observed or not observed.issuperset(script.draws):
        raise BadCase((*key, "steps"), "they must show something, and the result of each draw")


def check_interpretation(script: Script, values: Values, key: Key) -> None:
    try:
        interpret_script_on_values(script, values)
    except (*SHAPE_ERRORS, AttributeError, KeyError, RuntimeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadCase(key, f"the reference cannot run these steps: {cause}") from None


def _need(names: Iterable[str | None], known: Mapping[str, object], key: Key) -> None:
    for name in (name for name in names if name and name not in known):
        raise BadCase(key, f"{name} is not defined before it is used, or has no type")


class _Checker:
    def __init__(self, script: Script) -> None:
        self.inputs = {x.name: x for x in script.inputs}
        self.costs: dict[str, int] = {}
        """The number of steps that each function runs. A function may call only earlier ones."""

    def function(self, function: Function, key: Key) -> int:
        for types in (function.types, *function.other_types):
            _need(function.parameters, types, (*key, "takes"))
            for x in types.values():
                check_size(x, (*key, "types"))
            known = self.inputs | {name: types[name] for name in function.parameters}
            cost = self.steps(function.steps, known, types, key)
            _need(function.results, known, (*key, "returns"))
        return cost

    def steps(
        self, steps: Iterable[Step], known: dict[str, Input], types: Mapping[str, Input], key: Key
    ) -> int:
        cost = 0
        for index, step in enumerate(steps):
            at = (*key, "steps", index)
            _need(reads(step), known, at)
            _need((*reads(step), *makes(step)), types, at)
            _need(callees(step), self.costs, at)
            _need(getattr(step, "moved", ()), known, at)
            for name, x in result_types(step, known, at).items() if isinstance(step, Node) else ():
                if (x.shape, x.kind) != (types[name].shape, types[name].kind):
                    raise BadCase(at, f"{name} is {x.kind} of shape {x.shape}; its type differs")
            for name in makes(step):
                check_size(types[name], at)
                known[name] = types[name]
            inside = self.steps(step.steps, known, types, at) if isinstance(step, Block) else 0
            cost += 1 + inside + sum(self.costs[name] for name in callees(step))
        return cost
