"""Work out which tensors of a program share memory, when its usage has updates or a caller's ops.

A name stands for a tensor and not for a value, so a read sees every update before it. A program is
accepted only if all frameworks that have views agree on what it computes.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from gradspec.program.aliases import allocates
from gradspec.program.ir import Input, Node, Program
from gradspec.program.usage import Usage
from refgrad.ops.define import REPLAYS
from refgrad.ops.facts import FACTS

OWN_FORM, VIEW_OP = "own in-place form", "in-place view op"
THROUGH_A_VIEW, STALE_VIEW = "update through a view", "view read after an update"
ALIASED = "aliased inputs"
RESHAPING = ("reshape", "flatten", "unflatten")
"""These may copy, unless their argument is contiguous."""


def is_the_tensor_itself(node: Node) -> bool:
    """A caller passes `x[...]` as `x`, so that a function can get one tensor twice."""
    return node.op == "getitem" and node.options["key"] is ...


class Memory:
    """Raises ValueError if the meaning of an update depends on the framework."""

    def __init__(
        self, program: Program, types: Mapping[str, Input], usage: Usage, kept: Collection[str]
    ) -> None:
        """The tensors in `kept` are read when the program ends."""
        self.program, self.types, self.usage, self.kept = program, types, usage, kept
        marked = (replace(x, in_place=x.results[0] in usage.updates) for x in program.nodes)
        self.nodes = tuple(marked)
        self.updates = [index for index, node in enumerate(self.nodes) if node.in_place]
        is_outside = [x.results[0] in usage.caller_ops and not x.in_place for x in self.nodes]
        self.outside = [*is_outside, False].index(False)
        """How many of the first nodes the caller runs."""
        self.made_at = {x: n for n, node in enumerate(self.nodes) for x in node.results}
        self.on_copies = frozenset(
            x.results[0] for x in self.nodes if x.in_place and x.arguments[0] not in self.made_at
        )
        """The updates of an input. They run on a copy, since a leaf cannot be updated."""
        self.tensor = {name: name for name in program.names}
        """For each name, the first name of the same tensor."""
        self.base = dict(self.tensor)
        self.allocating: dict[int, bool] = {}
        self.traits = {ALIASED} if self.outside else set[str]()
        """What the program does with views. It is empty if this class plays no part in it."""
        for index, node in enumerate(self.nodes if self.updates or self.outside else ()):
            self.follow(index, node)
        for index in self.updates:
            self.check(index)
        if self.traits and usage.constructs:
            raise ValueError("updates in place are not combined with constructs")
        if self.traits - {OWN_FORM}:
            self.traits.discard(OWN_FORM)

    @property
    def needs_views(self) -> bool:
        return not self.traits.isdisjoint([THROUGH_A_VIEW, STALE_VIEW, ALIASED])

    @property
    def view_ops(self) -> frozenset[str]:
        """The ops that must return views, because their base is updated."""
        bases = {self.base[self.nodes[index].results[0]] for index in self.updates}
        views = (x for x in self.nodes if FACTS[x.op].view and not x.in_place)
        return frozenset(x.op for x in views if self.base[x.results[0]] in bases)

    def allocates(self, index: int) -> bool:
        # A cached lambda could not be pickled, and a finding travels between processes.
        if index not in self.allocating:
            self.allocating[index] = allocates(self.nodes[index], self.types)
        return self.allocating[index]

    def follow(self, index: int, node: Node) -> None:
        x = node.arguments[0]
        if node.in_place and (node.returns_tuple or not isinstance(x, str)):
            raise ValueError(f"{node.op} has no tensor to update with its one result")
        if node.results[0] in self.on_copies:
            return
        if isinstance(x, str) and (node.in_place or self.is_surely_a_view(node)):
            self.base |= dict.fromkeys(node.results, self.base[x])
            if node.in_place or (index < self.outside and is_the_tensor_itself(node)):
                self.tensor[node.results[0]] = self.tensor[x]

    def is_surely_a_view(self, node: Node) -> bool:
        if node.op in RESHAPING:
            return self.is_contiguous(str(node.arguments[0]))
        if node.op == "getitem":
            key = node.options["key"]
            return all(map(_is_basic_index, key if isinstance(key, tuple) else [key]))
        return FACTS[node.op].view

    def is_contiguous(self, name: str) -> bool:
        """An elementwise op keeps the strides of its arguments, and vmap has its own."""
        if self.usage.strides or self.usage.batches:
            return False
        if (index := self.made_at.get(name)) is None:
            return True
        is_moved = any(
            FACTS[node.op].view and self.tensor[node.results[0]] == name
            for node in (self.nodes[n] for n in self.updates)
        )
        sources = self.nodes[index].reads
        return not is_moved and self.allocates(index) and all(map(self.is_contiguous, sources))

    def check(self, index: int) -> None:
        node = self.nodes[index]
        target, *operands = node.reads
        base, is_view_op = self.base[target], FACTS[node.op].view
        x, result = self.types[target], self.types[node.results[0]]
        if x.kind != "float" or result.kind != "float" or x.like("", ()) != result.like("", ()):
            raise ValueError(f"the result of {node.op} has another dtype than {target}")
        if not (self.is_surely_a_view(node) if is_view_op else x.shape == result.shape):
            raise ValueError(f"the result of {node.op} does not fit into {target}")
        for mapped in (self.program.downstream(batch.inputs) for batch in self.usage.batches):
            if base not in mapped and mapped.intersection(operands):
                raise ValueError(f"under vmap, {target} has no room for a result for each sample")
        self.traits.add(VIEW_OP if is_view_op else OWN_FORM)
        if node.results[0] not in self.on_copies:
            self.check_readers(index)

    def is_own(self, name: str) -> bool:
        """Return whether an update of this tensor can change only itself and its own views."""
        if (index := self.made_at.get(name)) is None:
            return False
        if not FACTS[self.nodes[index].op].reinterprets:
            return self.allocates(index)
        # Whether such an op copies makes no difference if nothing else reads its argument.
        (source,) = self.nodes[index].reads
        readers = sum(source in node.reads for node in self.nodes)
        return readers == 1 and source not in self.kept and self.is_own(source)

    def check_readers(self, index: int) -> None:
        """Check each tensor that could see an update."""
        node = self.nodes[index]
        target, *operands = node.reads
        base, is_view_op = self.base[target], FACTS[node.op].view
        if not (self.is_own(base) or base in self.on_copies):
            raise ValueError(f"{target} may lie in the memory of an input or of another op")
        later = {*self.kept, *(name for other in self.nodes[index + 1 :] for name in other.reads)}
        alive = {name for name in later if self.made_at.get(name, -1) < index}
        if unsure := self.possible_views(base, index).intersection([*alive, *operands]):
            raise ValueError(f"frameworks differ on whether {min(unsure)} sees {target} change")
        seeing = {name for name in alive if self.base[name] == base}
        if any(self.base[name] == base for name in operands):
            raise ValueError(f"an argument of {node.op} may overlap {target}")
        if any(self.nodes[self.made_at[name]].op in REPLAYS for name in seeing):
            raise ValueError("the result of a random op must stay as it was drawn")
        if node.op == "stop_gradient" and (seeing or self.tensor[target] != base):
            raise ValueError("frameworks differ on detaching shared memory in place")
        if is_view_op and any(self.tensor[name] == self.tensor[target] for name in seeing):
            raise ValueError(f"{target} is read after {node.op} has changed its shape")
        if seeing and not is_view_op:
            self.traits.add(STALE_VIEW if self.tensor[target] == base else THROUGH_A_VIEW)

    def possible_views(self, base: str, stop: int) -> set[str]:
        """Return the results before a node that only some frameworks put in this base."""
        found = set[str]()
        for index, node in enumerate(self.nodes[:stop]):
            is_near = any(self.base[name] == base or name in found for name in node.reads)
            if is_near and self.base[node.results[0]] != base:
                floats = (name for name in node.results if self.types[name].kind == "float")
                found.update(() if node.in_place or self.allocates(index) else floats)
        return found

    def regions(self, wanted: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """Move the edges of recomputed regions, so that no second run meets changed memory."""
        lives = [
            (self.made_at[self.base[self.nodes[index].results[0]]], index + 1)
            for index in self.updates
        ]
        first = self.outside
        for start, stop in sorted(lives):
            first = max(first, stop) if start < first else first
        regions = []
        for start, stop in ((max(start, first), stop) for start, stop in wanted if stop > first):
            for low, high in lives * len(lives):
                if low < stop and start < high:
                    start, stop = min(start, low), max(stop, high)
            regions.append((start, stop))
        return regions


def _is_basic_index(item: object) -> bool:
    if isinstance(item, slice):
        return (item.step or 1) > 0
    return item is None or item is ... or type(item) is int
