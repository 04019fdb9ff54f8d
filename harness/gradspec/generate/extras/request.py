"""What the builder of an extra is given, and the draws that builders share."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, NoReturn

from gradspec.generate.chooser import Chooser
from gradspec.generate.graphs import Pool, draw_graph
from gradspec.generate.instances import DrawOptions, draw_arguments
from gradspec.generate.kinds import draw_strides, with_true_gradient
from gradspec.generate.plans import draw_split_plan
from gradspec.program.case import Structure
from gradspec.program.dtypes import DTYPES
from gradspec.program.ir import Program
from gradspec.program.modes import Mode
from gradspec.program.usage import Usage
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Arguments, Instance, lower
from gradspec.spec.place import InvalidDraw, SpecError

_CANDIDATES = 6
_CANDIDATE_GRAPHS = 2


@dataclass(frozen=True)
class Source:
    """A spec, and what the backend lets be drawn from it."""

    spec: Spec
    seed: int
    pinned: Mapping[str, Any]
    pool: Pool
    extras: tuple[str, ...] | None = None
    """The extras that the user named, if any."""
    missing: Collection[str] = ()
    """What a random choice avoids: see `Target.missing_features`."""
    is_supported: Callable[[Instance], bool] = lambda _: True
    """Whether the backend has the ops of an instance, for these shapes and options."""


@dataclass
class Request:
    source: Source
    dtype: str
    choose: Chooser
    repetition: int
    """How often this extra was drawn for the spec before. The first should be the usual form."""
    attempt: int
    """How many draws have failed. A later attempt should ask for less."""
    drawn: Instance | None = field(default=None, init=False)
    adds_ops: bool = field(default=False, init=False)
    """Whether the structure has ops that are not the spec's own."""

    def refuse(self, cause: str) -> NoReturn:
        raise InvalidDraw(self.source.spec.place(), cause)

    def instance(self, elements: int = 24, options: DrawOptions | None = None) -> Instance:
        """Draw an instance that is not empty, whose largest input is near this many elements."""
        spec, pinned = self.source.spec, self.source.pinned

        def candidate(choose: Chooser) -> Arguments:
            if spec.body.graph:
                return draw_graph(spec, self.source.pool, self.dtype, choose)
            return draw_arguments(spec, choose, pinned, options or DrawOptions())

        def distance(arguments: Arguments) -> tuple[int, float]:
            """An option may rule an input out, as the equation of `einsum` does."""
            size = max(prod(x.shape) for x in arguments.tensors)
            absent = sum(x is None for x in arguments.inputs.values())
            is_whole = bool(options and options.has_every_input)
            return absent * is_whole, max(size / elements, elements / size)

        candidates = []
        for _ in range(_CANDIDATE_GRAPHS if spec.body.graph else _CANDIDATES):
            with suppress(SpecError):
                candidates.append(self.choose.separately(candidate))
        full = (x for x in candidates if x.tensors and all(prod(y.shape) for y in x.tensors))
        unsupported = []
        for best in sorted(full, key=distance):
            with suppress(SpecError):
                is_traced = isinstance(best, Instance)
                found = best if is_traced else lower(spec, best.settings, best.inputs)
                assert isinstance(found, Instance)
                if self.source.is_supported(found):
                    self.drawn = found
                    return found
                unsupported.append(found)
        if unsupported:  # The report then says why.
            self.drawn = unsupported[0]
            return self.drawn
        raise InvalidDraw(spec.place(), "no draw has elements")

    def structure(
        self, program: Program, outputs: Sequence[str], usage: Usage, most_inputs: int = 4
    ) -> Structure:
        """Draw the inputs and the `outputs` to differentiate, and a plan."""
        choose = self.choose
        assert self.drawn
        self.adds_ops = len(program.nodes) > len(self.drawn.program.nodes)

        def reached(names: Sequence[str]) -> list[str]:
            return [name for name in outputs if name in program.downstream(names)]

        wanted = [x.name for x in program.inputs if x.differentiated and reached([x.name])]
        if not wanted:
            self.refuse("no output depends on a differentiated input")
        if len(wanted) > most_inputs:  # The inputs then take turns.
            start = self.repetition * most_inputs % len(wanted)
            wanted = [*wanted[start:], *wanted[:start]][:most_inputs]
        elif choose.chance(30 if self.repetition else 10):
            wanted = choose.subset(wanted)
        inputs = tuple(replace(x, differentiated=x.name in wanted) for x in program.inputs)
        nodes = program.nodes
        nodes = tuple(map(with_true_gradient, nodes)) if usage.derivative.is_forward else nodes
        changed = replace(program, inputs=inputs, nodes=nodes)
        plan = draw_split_plan(changed, choose)
        return Structure(changed, self.dtype, tuple(reached(wanted)), plan, usage)

    def maybe_strided(self, structure: Structure) -> Structure:
        choose, script = self.choose, structure.eager
        slots = (*script.inputs, *script.cotangents) if choose.chance(25) else ()
        strides = {x.name: draw_strides(x, choose) for x in slots if x.shape and choose.chance(75)}
        return (
            structure.used_as(replace(structure.usage, strides=strides)) if strides else structure
        )


def in_every_mode(mode: Mode) -> bool:
    return True


def when_compiled(mode: Mode) -> bool:
    return "static" in mode


def when_recomputed(mode: Mode) -> bool:
    return "recompute" in mode


def unless_recomputed(mode: Mode) -> bool:
    return "recompute" not in mode


@dataclass(frozen=True)
class Extra:
    name: str
    """What reports call it. It also seeds the draw."""
    build: Callable[[Request], Structure]
    """It raises `InvalidDraw`, or one of `SHAPE_ERRORS`, if this draw does not work out."""
    suits: Callable[[Mode], bool] = in_every_mode
    dtypes: tuple[str, ...] = DTYPES
    """The dtypes under test for which it can be drawn."""
