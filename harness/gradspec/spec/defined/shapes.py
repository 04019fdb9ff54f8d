"""Hold the inputs of a call against those that the op's spec declares, and read its dims from them.

Shrinking and the extras change any size that the reference accepts. A kernel promises only the
declared ones, so the reference must refuse the others.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

from gradspec.program.dtypes import Shape
from gradspec.spec.language.evaluate import evaluate
from gradspec.spec.language.formula import Formula
from gradspec.spec.model import InputSpec, SpecFile
from gradspec.spec.place import InvalidDraw

_VALUES_TRIED = 300


def dims_of(body: SpecFile, given: Mapping[str, Any]) -> dict[str, int]:
    """Return the dims that the shapes show, or raise ValueError. `given` has inputs and options."""
    try:
        return _Fit(body, given).dims()
    except ValueError:
        for entry in range(len(body.rarely)):
            with suppress(ValueError):
                return _Fit(body.with_rare(entry), given).dims()
        raise


class _Fit:
    def __init__(self, body: SpecFile, given: Mapping[str, Any]) -> None:
        self.body, self.given = body, given
        self.found: dict[str, int] = {}
        self.leading: list[tuple[str, Shape]] = []
        for name, ends in body.dims.items():
            if ends.min.text == ends.max.text and ends.max.text.isdigit():
                self.found[name] = int(ends.max.text)

    def value(self, formula: Formula, **dims: int) -> Any:
        return evaluate(formula, {**self.given, **self.found, **dims}.__getitem__)

    def unknown(self, formula: Formula) -> list[str]:
        return sorted((formula.reads() & self.body.dims.keys()) - self.found.keys())

    def misfit(self, name: str) -> ValueError:
        shape = self.body.inputs[name].shape
        declared = (
            f"[{', '.join(x.text for x in shape)}]" if isinstance(shape, tuple) else shape.text
        )
        own = " and ".join(str(x.shape) for x in self.tensors(name))
        dims = ", ".join(f"{dim}={size}" for dim, size in self.found.items())
        return ValueError(f"{name} has shape {own}, not {declared}{dims and ' with '}{dims}")

    def tensors(self, name: str) -> tuple[Any, ...]:
        value = self.given[name]
        return value if isinstance(value, tuple) else () if value is None else (value,)

    def dims(self) -> dict[str, int]:
        inputs = self.body.inputs.items()
        sizes = [
            size for name, x in inputs if isinstance(x.shape, tuple) for size in self.sizes(name)
        ]
        # A plain name first, and then each size that has become an equation in one dim.
        sizes.sort(key=lambda size: size[1].text not in self.body.dims)
        while solvable := [size for size in sizes if len(self.unknown(size[1])) == 1]:
            name, formula, actual = solvable[0]
            (dim,) = self.unknown(formula)
            self.found[dim] = self.solved(name, formula, dim, actual)
        for name, formula, actual in sizes:
            if not self.unknown(formula) and self.value(formula) != actual:
                raise self.misfit(name)
        for name, x in inputs:
            self.check_input(name, x)
        self.check_leading()
        for dim, size in self.found.items():
            ends = self.body.dims[dim]
            if not (self.unknown(ends.min) or self.unknown(ends.max)):
                low, high = self.value(ends.min), self.value(ends.max)
                if not low <= size <= high:
                    raise ValueError(f"{dim} is {size}, but the op takes {low} to {high}")
        return self.found

    def sizes(self, name: str) -> Iterator[tuple[str, Formula, int]]:
        """Pair the listed sizes of an input with the actual ones."""
        described = self.body.inputs[name]
        texts = [size.text for size in described.sizes]
        start = texts.index("...") if "..." in texts else None
        for x in self.tensors(name):
            for axis, formula in zip(
                self.axes(name, x.shape, len(texts), start), described.sizes, strict=True
            ):
                if axis is not None and not self.is_ragged(described, axis, x.ndim):
                    yield name, formula, x.shape[axis]

    def axes(self, name: str, shape: Shape, count: int, start: int | None) -> list[int | None]:
        """Return the axis of each of `count` declared sizes. The one at `start` is `...`."""
        spare = len(shape) - count
        if spare < -1 or (start is None and spare):
            raise self.misfit(name)
        if start is None:
            return [*range(count)]
        self.leading.append((name, shape[start : start + spare + 1]))
        return [*range(start), None, *range(start + spare + 1, len(shape))]

    def is_ragged(self, described: InputSpec, axis: int, rank: int) -> bool:
        formula = described.ragged
        return bool(formula and (self.unknown(formula) or self.value(formula) % rank == axis))

    def solved(self, name: str, formula: Formula, dim: str, actual: int) -> int:
        """Find the dim that gives a size: as in `2 * H + 1` at once, and else by trying."""
        low, guess = self.body.dims[dim].min.text, []
        first = int(low) if low.isdigit() else 0
        with suppress(InvalidDraw, ArithmeticError, TypeError):
            one, two = (self.value(formula, **{dim: n}) for n in (1, 2))
            guess.append(1 + (actual - one) // (two - one))
        for size in chain(guess, range(first, first + _VALUES_TRIED)):
            with suppress(InvalidDraw):
                if type(size) is int and self.value(formula, **{dim: size}) == actual:
                    return size
        raise self.misfit(name)

    def check_input(self, name: str, described: InputSpec) -> None:
        tensors, when, count = self.tensors(name), described.when, described.count
        if when and not self.unknown(when):
            is_wanted = bool(self.value(when))
            if is_wanted != bool(tensors) and not (is_wanted and described.optional):
                raise ValueError(f"{name} must be given if and only if {when.text}")
        if tensors and count and not (self.unknown(count.min) or self.unknown(count.max)):
            low, high = self.value(count.min), self.value(count.max)
            if not low <= len(tensors) <= high:
                raise ValueError(f"{name} has {len(tensors)} tensors, not {low} to {high}")
        if isinstance(described.shape, tuple) or not tensors or self.unknown(described.shape):
            return
        declared = self.value(described.shape)
        start = declared.index(...) if ... in declared else None
        for x in tensors:
            for axis, size in zip(
                self.axes(name, x.shape, len(declared), start), declared, strict=True
            ):
                is_free = axis is None or self.is_ragged(described, axis, x.ndim)
                if not is_free and x.shape[axis] != size:
                    raise self.misfit(name)

    def check_leading(self) -> None:
        inputs = self.body.inputs
        exact = [x for x in self.leading if not (inputs[x[0]].broadcast or inputs[x[0]].ragged)]
        for name, own in self.leading if exact else ():
            first, whole = exact[0]
            pairs = zip(own[::-1], whole[::-1], strict=False)
            broadcasts = len(own) <= len(whole) and all(a in (1, b) for a, b in pairs)
            if not (own == whole or inputs[name].ragged or (inputs[name].broadcast and broadcasts)):
                raise ValueError(f"'...' is {whole} in {first}, but {own} in {name}")
