"""Add views and updates in place to a drawn program, and make a structure of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gradspec.generate.extras.request import Request
from gradspec.generate.extras.stacks import Stack, random_stack
from gradspec.generate.extras.view_chains import Link, draw_chain
from gradspec.program.case import Structure
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Argument, Input, Node, Program, fresh_name, needed_nodes
from gradspec.program.usage import Batch, Derivative, Usage

ELEMENTS = 12
_WITH_IN_PLACE_FORMS = ("permute_dims", "matrix_transpose", "squeeze", "expand_dims")
"""The view ops that every framework with views can do in place."""


class Editor:
    """Inserts ops into a program, at a position that moves on with each."""

    def __init__(self, request: Request, program: Program | None = None) -> None:
        self.request, self.choose = request, request.choose
        program = program or request.instance(max(ELEMENTS >> request.attempt, 2)).program
        self.program = replace(
            program, nodes=tuple(replace(x, in_place=False) for x in program.nodes)
        )
        self.position = 0
        self.updates: list[str] = []
        self.caller_ops: tuple[str, ...] = ()
        self.hidden: list[str] = []
        """Updates whose results need be no outputs, because an output sees them."""
        self.taken = set(program.names)

    def name(self, wanted: str) -> str:
        self.taken.add(name := fresh_name(wanted, self.taken))
        return name

    def type_of(self, name: str) -> Input:
        return infer_types(self.program)[name]

    def insert(self, node: Node) -> None:
        nodes, at = self.program.nodes, self.position
        self.program = replace(self.program, nodes=(*nodes[:at], node, *nodes[at:]))
        self.position += 1

    def op(self, op: str, arguments: tuple[Argument, ...], wanted: str, **options: Any) -> str:
        self.insert(Node(op, arguments, options, (name := self.name(wanted),)))
        return name

    def update(self, op: str, arguments: tuple[Argument, ...], **options: Any) -> str:
        self.updates.append(self.op(op, arguments, "updated", **options))
        return self.updates[-1]

    def new_input(self, like: Input, wanted: str) -> str:
        x = replace(like, name=self.name(wanted))
        self.program = replace(self.program, inputs=(*self.program.inputs, x))
        return x.name

    def output(self, *names: str) -> None:
        self.program = replace(self.program, outputs=(*self.program.outputs, *names))

    def chain(self, x: Input) -> list[Link]:
        return draw_chain(x.shape, self.choose, x.domain.invertible, not self.request.repetition)

    def view(self, base: str, chain: Sequence[Link], may_update: bool = False) -> str:
        """Take a view. With `may_update`, an op on an earlier view may be done in place."""
        name = base
        for link in chain:
            results = tuple(self.name("view") for _ in range(link.parts or 1))
            self.insert(Node(link.op, (name,), link.options, results, bool(link.parts)))
            can_update = may_update and name != base and link.op in _WITH_IN_PLACE_FORMS
            name = results[link.part]
            self.updates += [name] if can_update and self.choose.chance(60) else []
        return name

    def base_for(self, x: Input, chain: Sequence[Link], factor: float) -> str:
        """Make an intermediate, since a leaf cannot be updated. Powers of two keep `x` exact."""
        whole = self.new_input(replace(x, shape=chain[0].source if chain else x.shape), "source")
        return self.op("multiply", (whole, factor), "base")

    def float_input(self) -> Input:
        inputs = [x for x in self.program.inputs if x.differentiated]
        return self.choose.pick(inputs) if self.request.repetition else inputs[0]

    def substitute(self, x: Input, name: str) -> None:
        """Let the program read a tensor in place of one of its inputs."""
        self.program = replace(
            self.program,
            inputs=tuple(other for other in self.program.inputs if other.name != x.name),
            nodes=tuple(node.renamed({x.name: name}) for node in self.program.nodes),
            domains={**self.program.domains, name: x.domain},
        )

    def with_mapped_targets(self, batch: Batch) -> Batch:
        """A tensor that all samples share has no room for the update of each."""
        nodes = self.program.nodes
        targets = [str(node.arguments[0]) for node in nodes if node.results[0] in self.updates]
        read = {*targets, *(x for node in needed_nodes(nodes, targets) for x in node.reads)}
        sources = {x.name: 0 for x in self.program.inputs if x.name in read}
        return replace(batch, inputs={**sources, **batch.inputs}) if batch.inputs else batch

    def structure(self) -> Structure:
        request, choose = self.request, self.choose
        is_plain = not request.repetition or request.attempt > 1 or choose.chance(50)
        stack = Stack(Derivative.REVERSE) if is_plain else random_stack(choose, 2)
        # A program's own dataflow does not show what an update reaches, so its result stands in.
        program = replace(self.program, outputs=(*self.program.outputs, *self.hidden))
        structure = stack.applied(request, program, Usage())
        usage = replace(structure.usage, updates=tuple(self.updates), caller_ops=self.caller_ops)
        usage = replace(usage, batches=tuple(map(self.with_mapped_targets, usage.batches)))
        if self.caller_ops and not is_plain:
            usage = replace(usage, compiled_at=0)
        structure = structure.used_as(usage)
        used = tuple(name for name in structure.used if name not in self.hidden)
        if not self.hidden or not used or choose.chance(25):
            return structure
        program = replace(structure.program, outputs=self.program.outputs)
        return replace(structure, program=program, used=used)
