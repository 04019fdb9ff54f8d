"""Draw further programs for the same function: the same ops, with other sizes or numbers.

A draw from a spec is a list of choices. Changing one choice and drawing again gives a near program
that the spec allows, whatever its formulas say about how sizes and options depend on each other.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from gradspec.generate.chooser import Chooser
from gradspec.generate.instances import DrawOptions, draw_arguments
from gradspec.program.calls import program_outline
from gradspec.program.domain import Domain
from gradspec.program.dtypes import Shape
from gradspec.program.interpreter.programs import SHAPE_ERRORS, infer_types
from gradspec.program.ir import Program
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Arguments, Instance, lower
from gradspec.spec.place import SpecError

_MOST_ELEMENTS = 400
_VALUES_TRIED = 8
_CHOICES_TRIED = 60


class _Replay(Chooser):
    """Repeats the given choices as far as they fit, and records all that it makes."""

    def __init__(self, given: Sequence[int], rng: random.Random) -> None:
        self.given, self._rng = given, rng
        self.made: list[int] = []
        self.ranges: list[range] = []

    def integer(self, low: int, high: int) -> int:
        place = len(self.made)
        value = self.given[place] if place < len(self.given) else self._rng.randint(low, high)
        self.made.append(min(max(value, low), high))
        self.ranges.append(range(low, high + 1))
        return self.made[-1]


@dataclass(frozen=True)
class Draw:
    instance: Instance
    choices: Sequence[int]
    ranges: Sequence[range]


Score = Callable[[Arguments], float]


@dataclass(frozen=True)
class Redrawer:
    spec: Spec
    pinned: Mapping[str, Any]
    options: DrawOptions
    rng: random.Random

    def best(self, count: int, score: Score) -> Draw | None:
        """Return the best of some fresh draws that have elements, but not too many."""
        found = filter(None, (self._arguments(()) for _ in range(count)))
        ranked = sorted(found, key=lambda pair: score(pair[0]), reverse=True)
        return next(filter(None, (self._lowered(*pair) for pair in ranked)), None)

    def improved(self, draw: Draw, score: Score) -> Draw:
        """Change one choice after another, wherever that raises the score and keeps the ops."""
        outline, best = program_outline(draw.instance.program), score(draw.instance)
        count = len(draw.choices)
        for place in self.rng.sample(range(count), min(count, _CHOICES_TRIED)):
            values = draw.ranges[place] if place < len(draw.ranges) else ()
            for value in self.rng.sample(values, min(len(values), _VALUES_TRIED)):
                found = self._arguments([*draw.choices[:place], value, *draw.choices[place + 1 :]])
                if (
                    not found
                    or _ranks(found[0]) != _ranks(draw.instance)
                    or score(found[0]) <= best
                ):
                    continue
                new = self._lowered(*found)
                if new and program_outline(new.instance.program) == outline:
                    draw, best = new, score(new.instance)
        return draw

    def _arguments(self, choices: Sequence[int]) -> tuple[Arguments, _Replay] | None:
        replay = _Replay(choices, self.rng)
        try:
            arguments = draw_arguments(self.spec, replay, self.pinned, self.options)
        except SpecError:
            return None
        sizes = [prod(x.shape) for x in arguments.tensors]
        return (
            (arguments, replay) if sizes and all(sizes) and max(sizes) <= _MOST_ELEMENTS else None
        )

    def _lowered(self, arguments: Arguments, replay: _Replay) -> Draw | None:
        with suppress(SpecError):
            instance = lower(self.spec, arguments.settings, arguments.inputs)
            return Draw(instance, replay.made, replay.ranges)
        return None


def _ranks(arguments: Arguments) -> list[tuple[str, int]]:
    return [(x.name, len(x.shape)) for x in arguments.tensors]


def grown(program: Program, choose: Chooser) -> Program:
    """Lengthen the axes of each size as far as the reference accepts that.

    This is for a random graph, which no single spec describes. No axis gets shorter, since only a
    spec knows the least size that its op takes.
    """
    arranged = [x for x in program.inputs if _is_arranged(x.domain)]
    fixed = {1, *(size for x in arranged for size in (*x.shape, x.domain.high))}
    for size in sorted({n for x in program.inputs for n in x.shape} - fixed, reverse=True):
        longer = _resized(program, size, size + choose.integer(1, 3))
        with suppress(*SHAPE_ERRORS):
            if all(prod(x.shape) <= 4 * _MOST_ELEMENTS for x in infer_types(longer).values()):
                program = longer
    return program


def _is_arranged(domain: Domain) -> bool:
    return (domain.distinct, domain.ascending, domain.trues) != (None, None, None)


def _resized(program: Program, old: int, new: int) -> Program:
    def resized(shape: Shape) -> Shape:
        return tuple(new if size == old else size for size in shape)

    def options(own: Mapping[str, Any]) -> dict[str, Any]:
        shapes = (k for k, v in own.items() if k.endswith("shape") and isinstance(v, tuple))
        return {**own, **{name: resized(own[name]) for name in shapes}}

    inputs = tuple(replace(x, shape=resized(x.shape)) for x in program.inputs)
    nodes = tuple(replace(node, options=options(node.options)) for node in program.nodes)
    return replace(program, inputs=inputs, nodes=nodes)
