"""Sizes at which kernels change their path: blocks, threads, long reductions and real models.

The truth of some ops costs far more than that of others. So each draw starts at large sizes, and
steps down to the largest that it can afford.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from math import prod
from typing import Any, NamedTuple, cast

from gradspec.generate.chooser import Chooser
from gradspec.generate.extras.neighbours import float_outputs
from gradspec.generate.extras.request import Extra, Request
from gradspec.generate.graphs import draw_graph
from gradspec.generate.scaling import Scalable, ScalableGraph, ScalableSpec
from gradspec.generate.work import Work, measure_work
from gradspec.program.case import Structure
from gradspec.program.dtypes import HALF_DTYPES
from gradspec.program.interpreter.programs import SHAPE_ERRORS
from gradspec.program.limits.sizes import MAX_ELEMENTS
from gradspec.program.patterns import LARGE_SIZE
from gradspec.program.usage import Batch, Derivative, Usage
from gradspec.spec.lowering import Instance
from gradspec.spec.place import SpecError
from refgrad.ops.define import REPLAYS
from refgrad.ops.facts import FACTS

THREADS = 4
GRAIN = 32768
"""PyTorch gives no thread fewer elements than this."""
_THRESHOLDS = (
    *(30 * GRAIN, 16 * GRAIN, 8 * GRAIN, 4 * GRAIN, 3 * GRAIN, 2 * GRAIN, GRAIN),
    *(16384, 8192, 4096, 2048, 1024, 512, 256, 128, 64),
)
_TAILS = (1, 3, 7, 17, 37)
_WIDTHS = (4096, 2048, 1024, 1000, 768, 768, 512, 384)
_MODEL_SIZES = (
    *(4096, 3000, 2048, 1537, 1024, 1000, 768, 513, 384, 300, 257, 256, 197, 130, 128, 100, 96),
    *(65, 64, 56, 49, 48, 33, 32, 28, 24, 17, 16, 14, 9, 8, 7, 4, 3, 2),
)
_QUICK_BUDGET, _USUAL_BUDGET, _LARGEST_BUDGET = 150_000, 1_500_000, 3_500_000
"""In units of `Work.cost`, of which a million take about half a second for each set of values."""
_STACKS = {"forward": 2, "vmap over reverse": 2, "reverse over reverse": 6}
"""Each with how many times as much its truth costs."""
_BASES = 3
_PROBES = (1024, 64)
"""The sizes at which the cost of one more element is measured."""


class _Scaled(NamedTuple):
    instance: Instance
    work: Work


class _Draw:
    def __init__(self, request: Request, is_quick: bool) -> None:
        self.request, self.choose = request, request.choose
        source, self.derivative = request.source, Derivative.REVERSE
        self.budget = _USUAL_BUDGET
        if request.repetition:
            self.budget = _LARGEST_BUDGET if self.choose.chance(30) else _USUAL_BUDGET // 2
        self.budget = _QUICK_BUDGET if is_quick else self.budget
        if request.repetition and self.choose.chance(40):
            stack = Derivative(self.choose.pick([*_STACKS]))
            if set(stack.steps).isdisjoint(source.missing):
                self.derivative, self.budget = stack, self.budget // _STACKS[stack]

    def bases(self, leading: Sequence[tuple[int, ...]]) -> Iterator[Scalable]:
        """Yield small draws that have a size which can grow."""
        request, choose, source = self.request, self.choose, self.request.source
        for _ in range(_BASES):
            with suppress(SpecError, *SHAPE_ERRORS):
                base: Scalable
                if source.spec.body.graph:
                    base = ScalableGraph(choose.separately(self.graph))
                else:
                    seed = choose.integer(0, 2**32)
                    base = ScalableSpec(source.spec, source.pinned, seed, choose.pick(leading))
                program = base.small.program
                # A reproducer would have to list all that a random op drew.
                is_random = any(node.op in REPLAYS for node in program.nodes)
                if not (is_random or program.has_empty_input) and base.growing:
                    yield base
        request.refuse("no size can grow far enough")

    def graph(self, choose: Chooser) -> Instance:
        source = self.request.source
        assert source.spec.body.graph
        # Each further op makes the truth dearer, and rules out more sizes.
        pool = {op: pinned for op, pinned in source.pool.items() if op not in REPLAYS}
        return draw_graph(source.spec, pool, self.request.dtype, choose, most_ops=4)

    def scaled(self, base: Scalable, sizes: dict[str, int]) -> _Scaled | None:
        try:
            instance = base.at(sizes)
            if instance.program.has_empty_input:
                return None
            return _Scaled(instance, measure_work(instance.program))
        except (SpecError, *SHAPE_ERRORS):
            return None

    def along(self, base: Scalable, name: str, may_skip: bool) -> _Scaled | None:
        """Make one axis as long as a threshold, give or take a tail."""
        choose, others = self.choose, {}
        tail = choose.pick((-1, 0, *_TAILS) if self.request.repetition else _TAILS)
        if not self.request.repetition or choose.chance(50):
            others = {other: choose.pick((1, 2, 2, 3)) for other in base.growing if other != name}
        for beside, probe in product((others, {}), _PROBES):
            if (whole := self.scaled(base, {**beside, name: probe})) and (
                half := self.scaled(base, {**beside, name: probe // 2})
            ):
                break
        else:
            return None
        slope = max((whole.work.cost - half.work.cost) / (probe / 2), 0.1)
        widest = max(prod(x.shape) for x in whole.instance.tensors) / probe
        longest = min(self.budget / slope, MAX_ELEMENTS / widest)
        if may_skip and choose.chance(50):
            longest = min(longest, choose.pick(_THRESHOLDS[:11]))
        for size in (size for size in _THRESHOLDS if size <= longest):
            found = self.scaled(base, {**beside, name: size + tail})
            if found and found.work.cost <= self.budget:
                return found
        return None

    def like_a_model(self, base: Scalable) -> _Scaled | None:
        """Let all sizes grow: to many rows of a usual width, or to images with many channels."""
        choose, names = self.choose, self.choose.shuffled([*base.growing])
        last = [name for name in names if base.is_last_axis(name)][: len(names) < 4]
        wanted = {name: float(choose.pick((16, 17, 32, 33, 48, 64, 65, 128))) for name in names}
        if len(names) < 4:
            wanted = {name: 8 * size for name, size in wanted.items()}
        wanted |= {name: choose.pick(_WIDTHS) for name in last}
        for _ in range(12):
            sizes = {k: next((n for n in _MODEL_SIZES if n <= x), 2) for k, x in wanted.items()}
            found = self.scaled(base, sizes)
            if found and found.work.cost <= self.budget:
                return found
            # The width is kept for as long as there are enough rows for every thread.
            free = [name for name in names if name not in last and sizes[name] > 17] or names
            excess = max(found.work.cost / self.budget, 1.3) if found else 4
            wanted |= {name: sizes[name] / excess ** (1 / len(free)) for name in free}
        return None

    def structure(self, found: _Scaled) -> Structure:
        request, choose, program = self.request, self.choose, found.instance.program
        request.drawn = found.instance
        is_threaded = "threads" not in request.source.missing
        threads = choose.pick((THREADS, THREADS, 3, 2, 1)) if request.repetition else THREADS
        usage = Usage(self.derivative, threads=threads if is_threaded else 1)
        structure = request.structure(program, float_outputs(program), usage, most_inputs=8)
        if "vmap" in self.derivative.steps:
            mapped = (x.name for x in structure.inputs if x.differentiated)
            batch = Batch(2, dict.fromkeys(choose.subset([*mapped]), 0), choose.pick((None, 0)))
            structure = structure.used_as(replace(usage, batches=(batch,)))
        if max(prod(x.shape) for x in structure.eager.types.values()) > MAX_ELEMENTS:
            request.refuse("a batch would be too large")
        return request.maybe_strided(structure)

    def is_large_enough(self, found: _Scaled) -> bool:
        """The last attempt takes any size."""
        largest = max(prod(x.shape) for x in found.instance.tensors)
        return largest > LARGE_SIZE or self.request.attempt > 1


_FEW_AXES = ((1,), (1,), (2, 3), (3, 2), (2, 1, 2))


def _long_axis(request: Request, is_quick: bool = False) -> Structure:
    draw = _Draw(request, is_quick)
    for base in draw.bases(_FEW_AXES):
        name = request.choose.pick([*base.growing])
        if (found := draw.along(base, name, bool(request.repetition))) and draw.is_large_enough(
            found
        ):
            return draw.structure(found)
    raise AssertionError


def _long_reduction(request: Request, is_quick: bool = False) -> Structure:
    """Prefer a reduction in the forward pass. The gradient of a shared input is one too."""
    draw, spec = _Draw(request, is_quick), request.source.spec
    if spec.op and FACTS[spec.op].pointwise and len(spec.body.inputs) == 1:
        request.refuse("the op reduces nothing")
    for base in draw.bases(_FEW_AXES):
        small = measure_work(base.small.program)
        works = {name: measure_work(x.program) for name, x in base.growing.items()}
        names = [name for name, x in works.items() if x.reduction > max(small.reduction, 16)]
        forward = [x for x in names if works[x].forward_reduction > small.forward_reduction]
        if forward and not request.repetition:
            names = forward
        found = draw.along(base, request.choose.pick(names), False) if names else None
        if found and draw.is_large_enough(found):
            return draw.structure(found)
    raise AssertionError


def _model_sizes(request: Request, is_quick: bool = False) -> Structure:
    draw, inputs = _Draw(request, is_quick), request.source.spec.body.inputs.values()
    fixed = max((len(x.sizes) - 1 for x in inputs if x.has_leading), default=0)
    for base in draw.bases([(2,), (2,), (2, 2)] if fixed else [(2, 3), (2, 3), (2, 2, 3)]):
        if (found := draw.like_a_model(base)) and draw.is_large_enough(found):
            return draw.structure(found)
    raise AssertionError


def _in_half_precision(request: Request, is_quick: bool = False) -> Structure:
    """Look for sums that accumulate in half precision, and else at the kernels for many rows."""
    if not request.repetition or request.choose.chance(50):
        with suppress(SpecError):
            return _long_reduction(request, is_quick)
    return _model_sizes(request, is_quick)


_WIDE = ("float32", "float64")
EXTRAS = (
    Extra("long axis", _long_axis, dtypes=_WIDE),
    Extra("long reduction", _long_reduction, dtypes=_WIDE),
    Extra("model sizes", _model_sizes, dtypes=_WIDE[:1]),
    Extra("large tensors in half precision", _in_half_precision, dtypes=HALF_DTYPES),
)
_QUICK = {x.name: replace(x, build=partial(cast(Any, x.build), is_quick=True)) for x in EXTRAS}


def quickened(extra: Extra) -> Extra:
    """Give an extra of this family the small budget of a quick run."""
    return _QUICK.get(extra.name, extra)
