"""Parse `shapes=` and `shard=`, and choose the sizes to try for each named axis."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import Any

from gradspec.check.subject import trees
from gradspec.check.subject.function import FunctionUnderTest, Slot
from gradspec.program.dtypes import Shape

SIZES = (33, 1, 129, 7, 31, 32, 63, 64, 65, 127, 128, 257)
_LONG = 1027
"""A size just past 1024, the usual block size of a GPU kernel."""
_MOST_ELEMENTS = 1 << 20
_SMALL = 3
_ELEMENTS = 1 << 15
"""Several axes are long at once only while no tensor exceeds this size or the example's."""


def per_tensor(option: str, entries: Any, subject: FunctionUnderTest) -> Iterator[tuple[Slot, Any]]:
    """Pair each tensor with its entry. One that is not nested covers its whole argument."""
    if not isinstance(entries, list | tuple) or len(entries) != len(subject.args):
        count = len(subject.args)
        raise ValueError(f"{option} needs a list with one entry for each of the {count} arguments")
    for name, arg, entry in zip(subject.argument_names, subject.args, entries, strict=True):
        found = trees.leaves(arg, name, subject.framework)
        for path, part in trees.leaves(entry, name, subject.framework).items():
            below = [x for other, x in found.items() if trees.is_within(other, path)]
            slots = [slot for slot in subject.passed if any(slot.original is x for x in below)]
            if part is not None and not slots:
                raise ValueError(f"{option} has {part!r} for {path}, which is no tensor")
            yield from ((slot, part) for slot in slots if part is not None)


def split_axes(shard: Sequence[Any], subject: FunctionUnderTest) -> dict[str, int]:
    axes = {}
    for slot, axis in per_tensor("shard", shard, subject):
        shape = subject.shape(slot.name)
        if type(axis) is not int or not -len(shape) <= axis < len(shape):
            raise ValueError(f"shard: {axis!r} is not an axis of {slot.name}, of shape {shape}")
        axes[slot.name] = axis % len(shape)
    if not axes:
        raise ValueError("shard splits no argument")
    return axes


class Dimensions:
    """The named axes of the arguments, and their sizes in the example."""

    def __init__(self, shapes: Sequence[Any] | None, subject: FunctionUnderTest) -> None:
        self.examples = {name: subject.shape(name) for name in subject.examples}
        self.axes: dict[str, list[str | int]] = {}
        self.sizes: dict[str, int] = {}
        for slot, text in per_tensor("shapes", shapes, subject) if shapes is not None else ():
            self.axes[slot.name] = self._parsed(slot.name, text)

    def _parsed(self, name: str, text: Any) -> list[str | int]:
        if not isinstance(text, str):
            raise TypeError(f"shapes: the entry for {name} is {text!r}, and not text such as 'N H'")
        shape, words = self.examples[name], text.split()
        if words[:1] == ["..."] and len(words) <= len(shape) + 1:
            words = [*map(str, shape[: len(shape) + 1 - len(words)]), *words[1:]]
        if len(words) != len(shape):
            raise ValueError(f"shapes: {text!r} does not fit {name}, of shape {shape}")
        for word, size in zip(words, shape, strict=True):
            if not (word.isidentifier() or word.isdecimal()):
                raise ValueError(f"shapes: {word!r} in {text!r} is neither a name nor a size")
            known = int(word) if word.isdecimal() else self.sizes.setdefault(word, size)
            if known != size or not size:
                expected = "must not be empty" if known == size else f"is {known} elsewhere"
                raise ValueError(f"shapes: {word} is {size} in {name}, but {expected}")
        return [int(word) if word.isdecimal() else word for word in words]

    def shape(self, name: str, sizes: Mapping[str, int]) -> Shape:
        axes = self.axes.get(name, self.examples[name])
        return tuple(axis if isinstance(axis, int) else sizes[axis] for axis in axes)

    def ceiling(self, largest: int, sizes: Mapping[str, int]) -> int | None:
        """Return the largest index that is valid for every axis that the integers may index."""
        fitting = [(sizes[d], size) for d, size in self.sizes.items() if size >= largest]
        return min((new - (old > largest) for new, old in fitting if new < old), default=None)

    def axis_of_length(self, name: str, end: int) -> str | None:
        """Return a named axis of another tensor that has exactly the length `end`."""
        own = self.axes.get(name, ())
        return next((d for d, size in self.sizes.items() if size == end and d not in own), None)

    def variations(self) -> Iterator[dict[str, int]]:
        """Yield combinations that give each axis each of `SIZES` once, and then long sizes."""
        turns = {name: 5 * n % len(SIZES) for n, name in enumerate(self.sizes)}
        waiting = {name: [*SIZES[turn:], *SIZES[:turn]] for name, turn in turns.items()}
        limit = max(_ELEMENTS, *map(prod, self.examples.values()))
        while any(waiting.values()):
            sizes = dict.fromkeys(self.sizes, _SMALL)
            queue = sorted(filter(waiting.get, waiting), key=lambda name: -len(waiting[name]))
            for name in queue:
                tried = sizes | {name: waiting[name][0]}
                if name == queue[0] or all(prod(self.shape(x, tried)) <= limit for x in self.axes):
                    sizes[name] = waiting[name].pop(0)
            yield sizes
        for name, own in self.sizes.items():
            # A kernel's block may be as large as the example, and it may take only round sizes.
            near = [own + 1, own + own // 8, 2 * own] if own > SIZES[-1] else []
            for size in [*near, *([_LONG] if self._is_cheap_to_lengthen(name) else [])]:
                if self.fits(sizes := dict.fromkeys(self.sizes, _SMALL) | {name: size}):
                    yield sizes

    def _is_cheap_to_lengthen(self, name: str) -> bool:
        """Exclude the inner axes, which are often sequences, and make attention quadratic."""
        return any(name in (axes if len(axes) < 3 else axes[-1:]) for axes in self.axes.values())

    def fits(self, sizes: Mapping[str, int]) -> bool:
        limit = max(_MOST_ELEMENTS, 2 * max(map(prod, self.examples.values())))
        return all(prod(self.shape(name, sizes)) <= limit for name in self.axes)
