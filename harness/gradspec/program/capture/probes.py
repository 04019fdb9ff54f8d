"""Add probes to a script, so that any framework and mode reports each intermediate's gradient.

A probe is an input of zeros that is added to an intermediate. Its gradient equals that of the
intermediate, summed over all calls of the function and all backward passes.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gradspec.program.capture.names import FreshNames
from gradspec.program.differentiation import gradient_key, observe_gradients
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node
from gradspec.program.script import Script
from gradspec.program.steps import Block, Call, Function, Jvp, Step, flattened, makes, reads

Site = tuple[str, str]
"""The name of a function, or "" for the script's own steps, and the name of a tensor in it."""


@dataclass(frozen=True)
class Probed:
    script: Script
    probes: dict[Site, Input]

    def key(self, site: Site) -> str | None:
        return gradient_key(self.probes[site].name) if site in self.probes else None


def read_site(reader: Site, name: str) -> Site:
    """Return the site of a tensor as one op reads it. `reader` is that of the op's first result."""
    return reader[0], f"{name} in {reader[1]}"


def with_probes(
    script: Script, readers: Collection[Site] = (), stopped: Collection[Site] = ()
) -> Probed:
    """Probe each intermediate that has a gradient.

    The ops in `readers` also get a probe on each tensor that they read, which shows their own share
    of its gradient. No gradient passes the probes in `stopped`.
    """
    return _Prober(script, readers, stopped).probed()


def opaque_functions(script: Script) -> set[str]:
    """Return the functions that must stay as they are, and so count as one op."""
    # A function that a backward pass or a hook calls must keep its signature.
    inside: list[Step] = [s for s in script.every_step() if not isinstance(s, Call | Jvp | Block)]
    customs = [f for f in script.functions.values() if f.custom]
    inside += [step for f in customs for part in f.with_backward for step in part.steps]
    # A probe has one shape, so it cannot serve a function that is called on several.
    varying = [f for f in script.functions.values() if f.other_types]
    inside += [step for f in varying for step in f.steps]
    return {f.name for f in (*customs, *varying, *script.called(inside))}


def at_the_end(steps: Sequence[Step], more: Sequence[Step]) -> tuple[Step, ...]:
    """Append steps. If the last block may raise, they run only if it does not."""
    if steps and isinstance(last := steps[-1], Block) and last.kind == "may_raise":
        return (*steps[:-1], replace(last, steps=(*last.steps, *more)))
    return (*steps, *more)


class _Prober:
    def __init__(
        self, script: Script, readers: Collection[Site], stopped: Collection[Site]
    ) -> None:
        self.script, self.readers, self.stopped = script, readers, stopped
        self.names, self.opaque = FreshNames(script), opaque_functions(script)
        self.probes: dict[Site, Input] = {}
        self.functions = dict(script.functions)
        self.passed: dict[str, list[Input]] = {}
        """The parameters that probing has added to each function."""
        self.active = {x.name for x in script.inputs if x.differentiated}

    def probed(self) -> Probed:
        script, types = self.script, dict(self.script.types)
        steps = tuple(self.steps("", script.steps, types, set(self.active)))
        probes = list(self.probes.values())
        for x in probes:
            types |= {x.name: x, f"grad_{x.name}": replace(x, name=f"grad_{x.name}")}
        steps = at_the_end(steps, list(observe_gradients(probes, gradient_key)))
        inputs = (*script.inputs, *probes)
        changed = replace(script, inputs=inputs, functions=self.functions, steps=steps, types=types)
        return Probed(changed, self.probes)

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
                yield from self.probing(owner, step, types, active)
            else:
                yield step

    def probing(
        self, owner: str, step: Node | Call, types: dict[str, Input], active: set[str]
    ) -> Iterator[Step]:
        def with_gradients(names: Iterable[str]) -> list[Input]:
            known = (types.get(x) or self.script.types[x] for x in names if x in active)
            return [x for x in known if x.kind == "float" and not x.is_local]

        own = with_gradients(makes(step))
        if own and (reader := (owner, makes(step)[0])) in self.readers:
            given = with_gradients(dict.fromkeys(reads(step)))
            new = {x.name: self.names.like(x, "read_", types) for x in given}
            for x in given:
                yield from self.probe(read_site(reader, x.name), x, new[x.name], types)
            if isinstance(step, Node):
                step = step.renamed(new)
            else:
                step = replace(step, arguments=tuple(new.get(x, x) for x in step.arguments))
        bare = {x.name: self.names.like(x, "bare_", types) for x in own}
        results: Any = tuple(x and bare.get(x, x) for x in step.results)
        yield replace(step, results=results)
        for x in own:
            yield from self.probe((owner, x.name), types[bare[x.name]], x.name, types)

    def probe(self, site: Site, x: Input, result: str, types: dict[str, Input]) -> Iterator[Node]:
        name, source = self.names.name(f"at_{result}"), x.name
        self.probes[site] = replace(x.like(name), domain=Domain(0, 0), differentiated=True)
        types[name] = self.probes[site]
        if site in self.stopped:
            source = self.names.like(x, "stopped_", types)
            yield Node("stop_gradient", (x.name,), {}, (source,))
        yield Node("add", (source, name), {}, (result,))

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
