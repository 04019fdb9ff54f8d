"""Lower one call of a program, with its derivative and its plan, to a script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from gradspec.program.aliases import safe_updates
from gradspec.program.constructs import Autocast, Construct
from gradspec.program.differentiation import (
    Differentiation,
    names_of,
    reverse,
    reverse_for_some,
    reverse_twice,
)
from gradspec.program.dtypes import Array
from gradspec.program.functions import (
    Span,
    construct_spans,
    outer_inputs,
    program_functions,
    with_regions,
)
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Input, Node, Program, needed_nodes
from gradspec.program.memory import Memory
from gradspec.program.modes import Mode
from gradspec.program.promotion import with_casts, with_dtypes
from gradspec.program.script import PROGRAM, Runnable, Script
from gradspec.program.stacked import each_sample
from gradspec.program.steps import Block, Call, Function, Placement
from gradspec.program.transformations import transformed
from gradspec.program.updates import with_updates
from gradspec.program.usage import REVERSE_STEPS, Usage
from refgrad.ops.define import REPLAYS


@dataclass(frozen=True)
class Plan:
    """Which ops the recompute modes checkpoint, and how the sharded modes place the inputs."""

    regions: tuple[tuple[int, int], ...] = ()
    """The disjoint ranges of nodes to recompute."""
    placements: Mapping[str, Placement] = field(default_factory=dict)
    """An input that is not listed here is replicated."""

    def placement(self, name: str) -> Placement:
        return self.placements.get(name, "replicate")

    def over(self, kept: Sequence[int]) -> "Plan":
        """Adapt the plan to a program that keeps only the nodes with these indices."""
        regions = tuple(
            (inside[0], inside[-1] + 1)
            for start, stop in self.regions
            if (inside := [place for place, index in enumerate(kept) if start <= index < stop])
        )
        return replace(self, regions=regions or ((0, len(kept)),))


@dataclass(frozen=True)
class OneCall(Runnable):
    """A straight-line program and the way in which it is called, as far as that is one call."""

    program: Program
    dtype: str
    used: tuple[str, ...]
    """The outputs that are differentiated."""
    plan: Plan
    usage: Usage = field(default_factory=Usage)

    @cached_property
    def types(self) -> dict[str, Input]:
        return infer_types(self.program)

    @cached_property
    def differentiated(self) -> list[str]:
        return [x.name for x in self.program.inputs if x.differentiated]

    @cached_property
    def draws(self) -> list[str]:
        """Return the results of random ops. The truth depends on what the backend drew for them."""
        return [node.results[0] for node in self.program.nodes if node.op in REPLAYS]

    @cached_property
    def observed(self) -> tuple[str, ...]:
        outputs = self.program.outputs if self.usage.calls_backward else self.used
        return tuple(dict.fromkeys([*outputs, *self.draws]))

    @cached_property
    def differentiation(self) -> Differentiation:
        usage, types = self.usage, self.types
        repeats = any(own is not self.autocast for own in self.constructs)
        if self.draws and (repeats or usage.batches or usage.derivative.has_jacobian):
            raise ValueError("the draws of a random op that runs several times cannot be observed")
        if self.spans or self.retyped:
            types = dict(self._functions(self.program.nodes, self.spans)[-1].types)
        given = (self.inputs, types, self.observed, self.used)
        if not usage.calls_backward:
            return transformed(*given, usage)
        if self.unasked and not usage.derivative.is_second_order:
            return reverse_for_some(*given)
        return reverse_twice(*given) if usage.derivative.is_second_order else reverse(*given)

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.program, self.types, self.usage, self.observed)

    @cached_property
    def spans(self) -> list[Span]:
        return construct_spans(self.program, self.types, self.usage.constructs)

    @property
    def constructs(self) -> list[Construct]:
        """The constructs of the usage, as far as they apply to this program."""
        return [span.construct for span in self.spans if span.construct]

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        """What the function `program` takes."""
        return with_dtypes(outer_inputs(self.program, self.spans), self.retyped)

    @cached_property
    def retyped(self) -> dict[str, str]:
        """The dtypes of the usage, as far as they change an input of this program."""
        own = {x.name: self.dtype_of(x) for x in self.program.inputs if x.kind == "float"}
        return {x: dtype for x, dtype in self.usage.dtypes.items() if own.get(x, dtype) != dtype}

    @property
    def autocast(self) -> Autocast | None:
        return next((own for own in self.constructs if isinstance(own, Autocast)), None)

    @property
    def unasked(self) -> list[str]:
        """The unasked inputs of the usage, as far as they could have a gradient in this program."""
        frozen = (x for x in self.inputs if x.kind == "float" and not x.differentiated)
        return [x.name for x in frozen if x.name in self.usage.unasked and not x.passed_as]

    @cached_property
    def nodes(self) -> list[Node]:
        """The program's own op calls, without those that a construct adds or repeats."""
        called = {step.results: step for step in self.eager.every_step() if isinstance(step, Node)}
        found = ((node, called.get(node.results, node)) for node in self.program.nodes)
        # An op whose result is cast back has handed that result's name to the cast.
        return [step if step.arguments == node.arguments else node for node, step in found]

    def samples(self, values: Mapping[str, Array]) -> Sequence[Mapping[str, Array]]:
        """Return values for the straight program: one set, or several under `vmap` or `scan`."""
        return each_sample(self.eager.inputs, values)

    @property
    def cotangents(self) -> Sequence[Input]:
        return self.differentiation.cotangents

    @property
    def is_one_op(self) -> bool:
        """A second derivative does not count: it differentiates the ops of the op's backward."""
        derivative = self.usage.derivative
        is_repeated = self.spans or self.usage.batches or derivative.has_jacobian
        return len(self.program.nodes) <= 1 and not (derivative.is_second_order or is_repeated)

    @property
    def straight_nodes(self) -> Sequence[Node]:
        return self.program.nodes

    @property
    def idle_nodes(self) -> Sequence[Node]:
        paired = (name for x in self.constructs for pair in x.pairs.items() for name in pair)
        needed = needed_nodes(self.program.nodes, (*self.used, *paired, *self.usage.updates))
        return [node for node in self.program.nodes if node not in needed]

    def with_dtype(self, dtype: str) -> Self:
        return replace(self, dtype=dtype)

    def used_as(self, usage: Usage) -> Self:
        other = replace(self, usage=usage)
        other.__dict__["types"] = self.types  # Inferring them again would be slow.
        return other

    def suits(self, mode: Mode) -> bool:
        if mode.is_dynamic and not any(size > 1 for x in self.eager.inputs for size in x.shape):
            return False  # Compilers keep the sizes 0 and 1 fixed.
        outside = self.usage.derivative.steps[self.usage.recomputed_at :]
        return "recompute" not in mode or any(step in REVERSE_STEPS for step in outside)

    def script(self, mode: Mode) -> Script:
        usage, derivative, inputs = self.usage, self.differentiation, names_of(self.inputs)
        recomputed_at = 0 if usage.calls_backward else usage.recomputed_at
        regions = self.plan.regions if "recompute" in mode and not recomputed_at else ()
        spans = with_regions(self.spans, self.memory.regions(regions))
        kept = [*self.observed, *(x for c in self.constructs for p in c.pairs.items() for x in p)]
        kept += inputs if usage.first_without_gradients else ()
        ranges = [(span.start, span.stop) for span in spans]
        nodes, overwritten = safe_updates(self.program, self.types, kept, ranges)
        if self.memory.traits:
            nodes, overwritten = self.memory.nodes, set()
        *inner, whole = self._functions(nodes, spans)
        levels = [whole, *derivative.functions]
        if not any("static" in function.marks for function in inner):
            _mark(levels, "static", len(levels) if usage.compiled_at is None else usage.compiled_at)
        if recomputed_at:
            _mark(levels, "recompute", recomputed_at)
        earlier = Block("no_grad", (Call(PROGRAM, inputs, (None,) * len(self.observed)),))
        script = Script(
            self.dtype,
            tuple(
                replace(x, differentiated=True) if x.name in self.unasked else x
                for x in derivative.inputs
            ),
            derivative.cotangents,
            {function.name: function for function in (*inner, *levels)},
            (earlier, *derivative.steps) if usage.first_without_gradients else derivative.steps,
            derivative.types,
            {name: (placement,) for name, placement in self.plan.placements.items()},
            draws=tuple(self.draws),
            strides={} if "sharded" in mode else usage.strides,
            overwritten=frozenset(overwritten),
            is_basic=replace(usage, threads=1).is_basic,
            threads=usage.threads,
        )
        return with_updates(script, self.memory, usage)

    def _functions(self, nodes: Sequence[Node], spans: Sequence[Span]) -> list[Function]:
        needs_jvp = self.usage.derivative.is_forward
        types = self.types | {x.name: x for x in self.inputs if x.name in self.retyped}
        functions = program_functions(self.inputs, nodes, types, spans, self.observed, needs_jvp)
        *inner, whole = with_casts(
            functions, self.dtype, self.retyped, self.constructs, self.usage.has_dtype_argument
        )
        asides = tuple(name for name in self.observed if name not in self.program.outputs)
        return [*inner, replace(whole, asides=asides)]


def _mark(levels: list[Function], feature: str, level: int) -> None:
    level = min(level, len(levels) - 1)
    levels[level] = replace(levels[level], marks=levels[level].marks | {feature})
