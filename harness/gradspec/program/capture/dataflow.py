"""Turn a script into one graph of its inputs and ops, with ordinary functions inlined."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from gradspec.program.capture.probes import Site, opaque_functions
from gradspec.program.case import afterwards_key
from gradspec.program.differentiation import cotangent_name
from gradspec.program.ir import Input, Node
from gradspec.program.script import Script
from gradspec.program.steps import (
    IN_PLACE,
    PLACING,
    Action,
    Call,
    Grad,
    Jvp,
    Observe,
    Step,
    Vjp,
    flattened,
    makes,
    reads,
)

VALUE, GRADIENT, GRAD = "value", "gradient", "grad"


@dataclass(frozen=True)
class Vertex:
    """One tensor of the graph. `reads` holds the indices of the vertices that it comes from."""

    site: Site
    type: Input
    op: str
    reads: tuple[int, ...]
    origin: str


@dataclass(frozen=True)
class Place:
    """A tensor that belongs to a vertex: its value, its gradient or another derivative."""

    vertex: int
    what: str


@dataclass(frozen=True)
class OpCall:
    """One step of the graph. It has a vertex for each of its results."""

    op: str
    site: Site
    """The site of its first result."""
    results: tuple[int, ...]
    reads: Mapping[str, int]
    """The vertices that it reads, by the names that they have in its function."""


def op_of(step: Step, script: Script, opaque: Collection[str]) -> str | None:
    """Name the op that the graph shows for a step, if it shows one."""
    match step:
        case Node(op):
            return op
        case Call(name) if name in opaque and makes(step):
            return name
        case Action(verb) if verb in (*IN_PLACE, *PLACING):
            return verb
        case Grad() | Vjp() if script.is_behaviour:
            return GRAD
    return None


class Dataflow:
    """The vertices are in the order of computation. A call of an opaque function is one op."""

    def __init__(self, script: Script) -> None:
        self.script, self.opaque = script, opaque_functions(script)
        self.vertices = [Vertex(("", x.name), x, "input", (), "") for x in script.inputs]
        self.inputs = {x.name: index for index, x in enumerate(script.inputs)}
        self.calls: list[OpCall] = []
        self.places = {
            afterwards_key(name): Place(index, f"{VALUE} afterwards")
            for name, index in self.inputs.items()
        }
        """Where each tensor that the script reports belongs, by its key."""
        self._walk("", script.steps, script.types, dict(self.inputs))

    def _walk(
        self, owner: str, steps: Iterable[Step], types: Mapping[str, Input], at: dict[str, int]
    ) -> None:
        for step in flattened(steps):
            if op := op_of(step, self.script, self.opaque):
                self._add(op, step, owner, types, at)
            elif isinstance(step, Call | Jvp) and makes(step):
                function = self.script.functions[step.function]
                # Tangents are arguments and results too, and have no vertex.
                given = zip(function.parameters, step.arguments, strict=True)
                inside = self.inputs | {inner: at[outer] for inner, outer in given if outer in at}
                self._walk(function.name, function.steps, function.types, inside)
                pairs = zip(step.results, function.results, strict=False)
                at |= {outer: inside[x] for outer, x in pairs if outer and x and x in inside}
            elif isinstance(step, Observe):
                self._place(step, at)

    def _add(
        self, op: str, step: Step, owner: str, types: Mapping[str, Input], at: dict[str, int]
    ) -> None:
        sources = reads(step)
        if isinstance(step, Call):
            sources += tuple(self.script.closed_over(self.script.functions[op]))
        read, first = {name: at[name] for name in sources if name in at}, len(self.vertices)
        known, origin = tuple(dict.fromkeys(read.values())), getattr(step, "origin", "")
        for name in makes(step) or sources[:1]:
            # A tensor that is changed in place has its probe where it was created.
            site = (owner, name if makes(step) else "")
            at[name] = len(self.vertices)
            self.vertices.append(Vertex(site, types[name], op, known, origin))
        results = tuple(range(first, len(self.vertices)))
        self.calls.append(OpCall(op, self.vertices[first].site, results, read))

    def _place(self, step: Observe, at: Mapping[str, int]) -> None:
        name, what = step.of or step.name, step.key if step.of else VALUE
        if name not in at:
            at = {cotangent_name(output): index for output, index in at.items()}
        elif not self.script.is_behaviour:
            what = what.removesuffix(f" of {name}")
        elif step.role == "gradient" and name in self.inputs:
            what = GRADIENT
        if name in at:
            place = Place(at[name], what)
            # Of several reports of one tensor, the last keeps the plain name.
            earlier = [key for key, other in self.places.items() if other == place]
            self.places |= {key: Place(place.vertex, key) for key in earlier} | {step.key: place}
