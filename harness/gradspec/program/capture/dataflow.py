"""Turn a script into one graph of its inputs and ops, with ordinary functions inlined."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from gradspec.program.capture.probes import Site
from gradspec.program.ir import Input, Node
from gradspec.program.script import Script
from gradspec.program.steps import (
    IN_PLACE,
    PLACING,
    Action,
    Call,
    Grad,
    Step,
    Vjp,
    flattened,
    makes,
    reads,
)


@dataclass(frozen=True)
class Vertex:
    """One tensor of the graph. `reads` holds the indices of the vertices that it comes from."""

    site: Site
    type: Input
    op: str
    reads: tuple[int, ...]
    origin: str


def dataflow(script: Script, opaque: Collection[str]) -> list[Vertex]:
    """Return the vertices in the order of computation. A call of an opaque function is one op."""
    vertices = [Vertex(("", x.name), x, "input", (), "") for x in script.inputs]
    inputs = {x.name: index for index, x in enumerate(script.inputs)}

    def walk(
        owner: str, steps: Iterable[Step], types: Mapping[str, Input], at: dict[str, int]
    ) -> None:
        for step in flattened(steps):
            sources, results = reads(step), makes(step)
            match step:
                case Call() if not results:
                    continue
                case Call(name) if name not in opaque:
                    function = script.functions[name]
                    given = dict(zip(function.parameters, (at[x] for x in sources), strict=True))
                    walk(name, function.steps, function.types, inside := inputs | given)
                    pairs = zip(step.results, function.results, strict=True)
                    at |= {outer: inside[inner] for outer, inner in pairs if outer and inner}
                    continue
                case Call(op):
                    sources += tuple(script.closed_over(script.functions[op]))
                case Action(op) if op in (*IN_PLACE, *PLACING):
                    results = results or sources[:1]
                case Node(op):
                    pass
                case Grad() | Vjp():
                    op = "grad"
                case _:
                    continue
            known = tuple(dict.fromkeys(at[name] for name in sources if name in at))
            for name in results:
                # A tensor that is changed in place has its probe where it was created.
                site = (owner, name if makes(step) else "")
                at[name] = len(vertices)
                vertices.append(Vertex(site, types[name], op, known, getattr(step, "origin", "")))

    walk("", script.steps, script.types, dict(inputs))
    return vertices
