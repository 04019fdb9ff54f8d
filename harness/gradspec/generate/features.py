"""List what a drawn instance tests: its options, its sizes, and each pair of them."""

from collections.abc import Hashable, Iterator
from itertools import combinations
from math import prod
from typing import Any

import numpy as np

from gradspec.program.ir import Input
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Arguments, flatten
from gradspec.spec.model import ParamSpec

Features = dict[Hashable, int]
"""The weight of each feature. Heavier features are covered first."""

LONG = 32
_THRESHOLDS = (8, 16, LONG, 64, 128, 256, 512, 1024)
_SINGLE, _PAIR_OF_OPTIONS, _OTHER = 8, 6, 1
_MAX_PAIRED = 12
"""The number of pairs grows with the square of the options, and a spec may have hundreds."""


def features_of(spec: Spec, drawn: Arguments) -> Features:
    inputs = drawn.tensors
    if any(0 in x.shape for x in inputs):
        # A tensor without elements tests nothing else.
        return {("empty", _works_along_an_empty_axis(spec, drawn)): _SINGLE}
    options, shapes = list(_options(spec, drawn)), list(_shapes(inputs))
    paired = options[:_MAX_PAIRED]
    of_options: Features = dict.fromkeys(options, _SINGLE)
    of_options |= dict.fromkeys(combinations(paired, 2), _PAIR_OF_OPTIONS)
    # Along an axis of size 1, most options make no difference.
    has_no_unit_axis = min(max(inputs, key=lambda x: prod(x.shape)).shape, default=1) > 1
    return {
        **of_options,
        **{("no size of 1", key): weight for key, weight in of_options.items() if has_no_unit_axis},
        **dict.fromkeys([*shapes, *_long_sizes(spec, drawn), *_spans(spec, drawn)], _SINGLE),
        **{(option, shape): _OTHER for option in paired for shape in shapes},
        **dict.fromkeys(combinations(shapes, 2), _OTHER),
        **dict.fromkeys(_details(spec, drawn), _OTHER),
    }


def longest(drawn: Arguments) -> int:
    return max((size for x in drawn.tensors for size in x.shape), default=1)


def _works_along_an_empty_axis(spec: Spec, drawn: Arguments) -> bool:
    """Tell a sum of no elements, which has a result, from an empty batch, which has none."""
    return any(0 in sizes for _, sizes in _named_axes(spec, drawn))


def _spans(spec: Spec, drawn: Arguments) -> Iterator[Hashable]:
    """At a high rank, a reduction over some long axes takes a kernel's most general path."""
    for rank, sizes in _named_axes(spec, drawn):
        if rank > 3 and len(sizes) < rank and sum(size > 1 for size in sizes) > 1:
            yield "some long axes of rank", rank


def _named_axes(spec: Spec, drawn: Arguments) -> Iterator[tuple[int, list[int]]]:
    """For each param that names axes of an input, yield that input's rank and their sizes."""
    for name, param in spec.body.params.items():
        formula, axis = param.axis_of or param.axes_of, drawn.settings[name]
        for x in flatten(drawn.inputs.get(formula.text)) if formula else ():
            rank = len(x.shape)
            axes = range(rank) if axis is None else np.ravel(axis).tolist()
            yield rank, [x.shape[a] for a in axes if -rank <= a < rank]


def _options(spec: Spec, drawn: Arguments) -> Iterator[Hashable]:
    for name, param in spec.body.params.items():
        yield name, _class_of(drawn.settings[name], param)
    for name, x in spec.body.inputs.items():
        if x.optional or x.when or x.count:
            yield name, min(len(flatten(drawn.inputs[name])), 3)


def _class_of(value: Any, param: ParamSpec) -> Hashable:
    """Group a param's values into classes that probably take the same path through a kernel."""
    if param.choices and value in param.choices:
        return repr(value)
    if isinstance(value, tuple):
        return "several" if len(set(map(repr, value))) > 1 else f"tuple of {min(len(value), 2)}"
    if type(value) is int and (param.axis_of or param.axes_of):
        return "negative" if value < 0 else "not negative"
    if type(value) in (int, float):
        return "negative" if value < 0 else value if value in (0, 1) else "positive"
    return repr(value)


def _shapes(inputs: tuple[Input, ...]) -> Iterator[Hashable]:
    yield "rank", min(len(inputs[0].shape), 4)
    yield "long", any(size > LONG for x in inputs for size in x.shape)
    if inputs[1:]:
        yield "shapes differ", len({x.shape for x in inputs}) > 1


def _long_sizes(spec: Spec, drawn: Arguments) -> Iterator[Hashable]:
    size = longest(drawn)
    yield from (("longer than", limit) for limit in _THRESHOLDS if size > limit)
    yield from (("long", name) for name in spec.body.dims if drawn.settings[name] > LONG)
    for shape in (x.shape for x in drawn.tensors if x.shape[1:]):
        ends = {"first": shape[0], "last": shape[-1]}
        yield from (("long", end) for end, n in ends.items() if n > LONG and min(shape) > 1)
    if size >= LONG:
        yield "tail past blocks of 64", min(size % 64, 1)


def _details(spec: Spec, drawn: Arguments) -> Iterator[Hashable]:
    size = longest(drawn)
    yield "thresholds passed", sum(size > limit for limit in _THRESHOLDS)
    yield from (("multiple of", n) for n in (16, 32, 128, 256) if size % n == 0)
    for name in spec.body.dims:
        yield name, min(drawn.settings[name], 3), drawn.settings[name] % 2
    for x in drawn.tensors:
        yield x.name, len(x.shape)
        yield x.name, "has a size of 1", 1 in x.shape
    for name in spec.body.params:
        value = drawn.settings[name]
        numbers = [n for n in (value if isinstance(value, tuple) else [value]) if type(n) is int]
        yield from ((name, "holds", max(min(n, 3), -3)) for n in numbers)
        yield name, "ascends", numbers == sorted(numbers)
