"""Add probes to a script, so that any framework and mode reports each intermediate's gradient.

A probe is an input of zeros that is added to an intermediate. Its gradient equals that of the
intermediate, summed over all calls of the function and all backward passes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gradspec.program.differentiation import gradient_key, observe_gradients
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node, fresh_name
from gradspec.program.script import Script
from gradspec.program.steps import Block, Call, Function, Step, flattened, makes, reads

Site = tuple[str, str]
"""The name of a function, or "" for the script's own steps, and the name of a tensor in it."""


@dataclass(frozen=True)
class Probed:
    script: Script
    probes: dict[Site, Input]
    opaque: set[str]
    """The functions that have no probes inside."""

    def key(self, site: Site) -> str | None:
        return gradient_key(self.probes[site].name) if site in self.probes else None


def with_probes(script: Script) -> Probed:
    return _Prober(script).probed()


class _Prober:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.taken = {*script.functions, *script.types}
        self.taken.update(name for function in script.every_function() for name in function.types)
        self.probes: dict[Site, Input] = {}
        self.functions = dict(script.functions)
        self.passed: dict[str, list[Input]] = {}
        """The parameters that probing has added to each function."""
        # A function that a backward pass or a hook calls must keep its signature.
        inside: list[Step] = [s for s in script.every_step() if not isinstance(s, Call | Block)]
        customs = [f for f in script.functions.values() if f.custom]
        inside += [step for f in customs for part in f.with_backward for step in part.steps]
        # A probe has one shape, so it cannot serve a function that is called on several.
        varying = [f for f in script.functions.values() if f.other_types]
        inside += [step for f in varying for step in f.steps]
        self.opaque = {f.name for f in (*customs, *varying, *script.called(inside))}
        self.active = {x.name for x in script.inputs if x.differentiated}

    def probed(self) -> Probed:
        script, types = self.script, dict(self.script.types)
        steps = list(self.steps("", script.steps, types, set(self.active)))
        probes = list(self.probes.values())
        for x in probes:
            types |= {x.name: x, f"grad_{x.name}": replace(x, name=f"grad_{x.name}")}
        reading = list(observe_gradients(probes, gradient_key))
        if isinstance(last := steps[-1], Block) and last.kind == "may_raise":
            steps[-1], reading = replace(last, steps=(*last.steps, *reading)), []
        inputs, every = (*script.inputs, *probes), (*steps, *reading)
        changed = replace(script, inputs=inputs, functions=self.functions, steps=every, types=types)
        return Probed(changed, self.probes, self.opaque)

    def fresh(self, wanted: str) -> str:
        self.taken.add(name := fresh_name(wanted, self.taken))
        return name

    def steps(
        self, owner: str, steps: Iterable[Step], types: dict[str, Input], active: set[str]
    ) -> Iterator[Step]:
        for step in steps:
            if isinstance(step, Block):
                yield replace(step, steps=tuple(self.steps(owner, step.steps, types, active)))
                continue
            sources = list(reads(step))
            if isinstance(step, Call):
                sources += self.script.closed_over(self.functions[step.function])
            is_active = not active.isdisjoint(sources)
            active.update(makes(step) if is_active else ())
            if isinstance(step, Call) and step.function not in self.opaque:
                further = self.parameters(self.functions[step.function], step, active)
                types |= {x.name: x for x in further}
                yield replace(step, arguments=(*step.arguments, *(x.name for x in further)))
            elif isinstance(step, Node | Call) and is_active:
                yield from self.probing(owner, step, types)
            else:
                yield step

    def probing(self, owner: str, step: Node | Call, types: dict[str, Input]) -> Iterator[Step]:
        sums, renamed = [], {}
        for name in makes(step):
            x = types[name]
            if x.kind == "float" and not x.is_local:
                own = self.fresh(f"at_{name}")
                probe = Input(own, x.shape, "float", Domain(0, 0), True, x.precision)
                self.probes[owner, name], renamed[name] = probe, self.fresh(f"bare_{name}")
                types |= {probe.name: probe, renamed[name]: replace(x, name=renamed[name])}
                sums.append(Node("add", (renamed[name], probe.name), {}, (name,)))
        results: Any = tuple(x and renamed.get(x, x) for x in step.results)
        yield replace(step, results=results)
        yield from sums

    def parameters(self, function: Function, call: Call, outside: set[str]) -> list[Input]:
        if function.name not in self.passed:
            pairs = zip(function.parameters, call.arguments, strict=True)
            active = {own for own, given in pairs if given in outside}
            active |= self.active.intersection(self.script.closed_over(function))
            types = dict(function.types)
            steps = tuple(self.steps(function.name, function.steps, types, active))
            read = {name for step in flattened(steps) for name in reads(step)}
            further = [x for x in self.probes.values() if x.name in read]
            self.passed[function.name] = further
            parameters = (*function.parameters, *(x.name for x in further))
            self.functions[function.name] = replace(
                function, parameters=parameters, steps=steps, types=types
            )
        return self.passed[function.name]
