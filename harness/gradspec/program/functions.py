"""Turn a straight-line program into functions: one for each recomputed region and construct."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gradspec.program.constructs import Autocast, Branches, Construct, CustomRule, Loop
from gradspec.program.domain import Domain
from gradspec.program.ir import Input, Node, Program, unused_name
from gradspec.program.promotion import UNDER_AUTOCAST
from gradspec.program.script import PROGRAM
from gradspec.program.stacked import with_axis, without_outer_axis
from gradspec.program.steps import (
    Call,
    Cond,
    Custom,
    Function,
    Names,
    Scan,
    Step,
    While,
    makes,
    needed_steps,
    reads,
)

Types = Mapping[str, Input]
_SLOPE, _OTHER_SLOPE = 1.5, -3.0


@dataclass(frozen=True)
class Span:
    """A range of nodes, with the construct around them. A recomputed region has none."""

    start: int
    stop: int
    construct: Construct | None = None

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.stop <= self.stop

    def meets(self, other: "Span") -> bool:
        return self.start < other.stop and other.start < self.stop


def construct_spans(program: Program, types: Types, constructs: Iterable[Construct]) -> list[Span]:
    """Locate the constructs, and drop whatever of them the program no longer has."""
    spans: list[Span] = []
    for construct in constructs:
        inside = [n for n, node in enumerate(program.nodes) if node.results[0] in construct.ops]
        if inside and (span := _fitted(program, types, Span(inside[0], inside[-1] + 1, construct))):
            if any(outer.meets(span) and not outer.holds(span) for outer in spans):
                raise ValueError("constructs must nest, with the outer one first")
            spans.append(span)
    return spans


def _fitted(program: Program, types: Types, span: Span) -> Span | None:
    construct, nodes = span.construct, program.nodes[span.start : span.stop]
    assert construct
    made, free = {name for node in nodes for name in node.results}, _free(nodes)
    partners = made if isinstance(construct, Branches) else free
    pairs = {
        x: y
        for x, y in construct.pairs.items()
        if x in made and y in partners and _is_same_type(types[x], types[y])
    }
    construct = replace(construct, pairs=pairs)
    if isinstance(construct, CustomRule):
        is_unary = len(nodes) == len(made) == len(free) == 1
        if not (is_unary and _is_same_type(types[free[0]], types[nodes[0].results[0]])):
            return None
    if isinstance(construct, Loop):
        if not pairs or len(set(pairs.values())) < len(pairs):
            return None
        others = (*program.nodes[: span.start], *program.nodes[span.stop :])
        taken = {*pairs.values(), *(name for node in others for name in node.reads)}
        sliceable = (x.name for x in program.inputs if x.name in free and x.name not in taken)
        scanned = tuple(x for x in sliceable if x in construct.scanned and not construct.control)
        construct = replace(construct, scanned=scanned)
    return replace(span, construct=construct)


def _is_same_type(x: Input, y: Input) -> bool:
    return (x.shape, x.kind, x.precision) == (y.shape, y.kind, y.precision)


def with_regions(spans: Sequence[Span], regions: Iterable[tuple[int, int]]) -> list[Span]:
    """Add the regions, each widened until it nests with the constructs. Outer spans come first."""
    widened: list[Span] = []
    for start, stop in regions:
        region = Span(start, stop)
        for other in (*reversed(spans), *widened):
            is_inside = other.construct and other.construct.holds_checkpoints
            if other.meets(region) and not (is_inside and other.holds(region)):
                region = Span(min(region.start, other.start), max(region.stop, other.stop))
        widened = [*(other for other in widened if not region.holds(other)), region]

    def depth(span: Span) -> int:
        """Of spans with the same nodes, a region lies inside the last one that may hold it."""
        if span.construct:
            return 2 * spans.index(span)
        around = (x for x in spans if x.construct and x.construct.holds_checkpoints)
        return max((2 * spans.index(x) + 1 for x in around if x.holds(span)), default=-1)

    return sorted([*spans, *widened], key=lambda span: (span.start, -span.stop, depth(span)))


def outer_inputs(program: Program, spans: Sequence[Span]) -> tuple[Input, ...]:
    """Return what the whole function takes: scanned inputs stacked, and the constructs' own."""
    inputs = {x.name: x for x in program.inputs}
    for construct in (span.construct for span in reversed(spans) if span.construct):
        if isinstance(construct, Loop):
            inputs |= {x: with_axis(inputs[x], 0, construct.length) for x in construct.scanned}
    for construct in (span.construct for span in spans if span.construct):
        if name := construct.control:
            if name in inputs or name in program.names:
                raise ValueError(f"two tensors are named {name}")
            inputs[name] = Input(name, (), "bool")
            if isinstance(construct, Loop):
                inputs[name] = Input(name, (), "int", Domain(0, construct.length))
    return tuple(inputs.values())


def program_functions(
    inputs: Sequence[Input],
    nodes: Sequence[Node],
    types: Types,
    spans: Sequence[Span],
    results: Names,
    needs_jvp: bool = False,
) -> list[Function]:
    """Return the functions with callees first. The last one is the whole program."""
    builder = _Builder(nodes, spans, {*types, *(x.name for x in inputs)}, needs_jvp)
    if any(span.construct for span in spans):
        types = {**types, **{x.name: x for x in inputs if x.stacked or x.name not in types}}
    steps = builder.steps(Span(0, len(nodes)), spans, results, types, may_stack=True)
    if builder.stacked:
        types = {**types, **builder.stacked}
    whole = Function(PROGRAM, tuple(x.name for x in inputs), steps, results, types)
    return [*builder.functions, whole]


def _free(steps: Sequence[Step]) -> Names:
    """Return what the steps read but do not make, in the order of first use."""
    made = {name for step in steps for name in makes(step)}
    return tuple(dict.fromkeys(x for step in steps for x in reads(step) if x not in made))


class _Builder:
    def __init__(
        self, nodes: Sequence[Node], spans: Sequence[Span], taken: set[str], needs_jvp: bool
    ) -> None:
        self.nodes, self.taken, self.needs_jvp = nodes, taken, needs_jvp
        self.regions = [span for span in spans if not span.construct]
        self.constructs = [span for span in spans if span.construct]
        self.functions: list[Function] = []
        self.stacked: dict[str, Input] = {}
        """The outputs of the program that a scan stacks over its steps."""

    def name(self, wanted: str) -> str:
        self.taken.add(name := unused_name(wanted, self.taken))
        return name

    def define(self, function: Function) -> str:
        self.functions.append(function)
        return function.name

    def steps(
        self,
        whole: Span,
        spans: Sequence[Span],
        results: Collection[str],
        types: Types,
        may_stack: bool = False,
    ) -> tuple[Step, ...]:
        """Return the steps for a range of nodes. They are built backward, to know what is read."""
        steps: list[Step] = []
        position = whole.stop
        for span, inner in reversed(list(_outermost(spans))):
            steps[:0] = self.nodes[span.stop : position]
            later = {name for step in steps for name in reads(step)}
            made = (name for node in self.nodes[span.start : span.stop] for name in node.results)
            escaping = tuple(name for name in made if name in later or name in results)
            stackable = set(escaping) - later if may_stack else set()
            if escaping:
                steps.insert(0, self.step(span, inner, escaping, types, stackable))
            position = span.start
        return (*self.nodes[whole.start : position], *steps)

    def step(
        self, span: Span, inner: Sequence[Span], results: Names, types: Types, stackable: set[str]
    ) -> Step:
        match span.construct:
            case Branches():
                return self.branches(span, span.construct, inner, results, types)
            case Loop():
                return self.loop(span, span.construct, inner, results, types, stackable)
            case CustomRule():
                return self.custom(span, span.construct, types)
            case Autocast():
                steps, marks = self.steps(span, inner, results, types), frozenset([UNDER_AUTOCAST])
                inside = Function(self.name("layers"), _free(steps), steps, results, types, marks)
                return Call(self.define(inside), _free(steps), results)
        before = dict(self.stacked)
        steps = self.steps(span, inner, results, types, may_stack=stackable.issuperset(results))
        types = types if self.stacked == before else {**types, **self.stacked}
        name, marks = f"region{self.regions.index(span) + 1}", frozenset(["recompute"])
        self.define(Function(name, _free(steps), steps, results, types, marks))
        return Call(name, _free(steps), results)

    def number(self, span: Span) -> int:
        return self.constructs.index(span) + 1

    def branches(
        self, span: Span, own: Branches, inner: Sequence[Span], results: Names, types: Types
    ) -> Step:
        others = tuple(own.pairs.get(name, name) for name in results)
        steps = self.steps(span, inner, (*results, *others), types)
        given = _free(needed_steps(steps, (*results, *others)))
        first, second = (
            self.define(Function(self.name(name), given, needed_steps(steps, x), x, types))
            for name, x in (
                (f"if_true{self.number(span)}", results),
                (f"if_false{self.number(span)}", others),
            )
        )
        operands, closed = ((), given) if own.closes_over else (given, ())
        return Cond(first, second, own.control, operands, closed, results, own.in_python)

    def loop(
        self,
        span: Span,
        own: Loop,
        inner: Sequence[Span],
        escaping: Names,
        types: Types,
        stackable: set[str],
    ) -> Step:
        stacked = tuple(name for name in escaping if name not in own.pairs)
        if stacked and (own.control or not stackable.issuperset(stacked)):
            raise ValueError(f"{stacked[0]} is read after a loop, and so must be a carry")
        self.stacked |= {name: with_axis(types[name], 0, own.length) for name in stacked}
        types = {**types, **{name: without_outer_axis(types[name]) for name in own.scanned}}
        carries, results = tuple(own.pairs.values()), (*own.pairs, *stacked)
        if any(types[name].stacked for name in carries):
            raise ValueError("an input of a loop cannot be both a carry and scanned")
        steps = self.steps(span, inner, results, types)
        closed = tuple(name for name in _free(steps) if name not in (*carries, *own.scanned))
        name, parameters = self.name(f"body{self.number(span)}"), (*carries, *own.scanned, *closed)
        self.define(Function(name, parameters, steps, results, types))
        if own.control:
            return While(name, own.control, carries, closed, results, own.length, own.in_python)
        return Scan(name, carries, own.scanned, closed, results, own.length, own.reverse)

    def custom(self, span: Span, own: CustomRule, types: Types) -> Step:
        node, number = self.nodes[span.start], self.number(span)
        (x,), given, scaled = _free([node]), self.name("d"), self.name("scaled")
        types = {**types, **{name: replace(types[x], name=name) for name in (given, scaled)}}

        def times(factor: str | float) -> Node:
            return Node("multiply", (given, factor), {}, (scaled,))

        saved = {"constant": (), "input": (x,), "branch": (own.control,)}[own.slope]
        rule: Step = times(x if own.slope == "input" else _SLOPE)
        if own.slope == "branch":
            first, second = (
                self.define(Function(self.name(name), (given,), (times(k),), (scaled,), types))
                for name, k in ((f"if_true{number}", _SLOPE), (f"if_false{number}", _OTHER_SLOPE))
            )
            rule = Cond(first, second, own.control, (), (given,), (scaled,))
        # The rule is elementwise, so it is its own transpose.
        name, parameters = self.name(f"custom{number}"), (x, *filter(None, [own.control]))
        jvp = Function(name, (*saved, given), (rule,), (scaled,), types)
        custom = Custom(
            saved,
            replace(jvp, results=(scaled, None)[: len(parameters)]),
            jvp=jvp if own.has_jvp or self.needs_jvp else None,
            composes=True,
            has_batching_rule=own.has_batching_rule and not own.control,
        )
        self.define(Function(name, parameters, (node,), node.results, types, custom=custom))
        return Call(name, parameters, node.results)


def _outermost(spans: Sequence[Span]) -> Iterator[tuple[Span, list[Span]]]:
    """Yield each span that no earlier one holds, with the spans inside it."""
    rest = list(spans)
    while rest:
        first = rest.pop(0)
        inner = [span for span in rest if first.holds(span)]
        rest = [span for span in rest if not first.holds(span)]
        yield first, inner
