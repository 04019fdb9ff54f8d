"""Read the argument `weights`, which says what the weights of a port are made of."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

import numpy as np

from gradspec.check.step.layout.weights import Weights
from gradspec.errors import nearest
from gradspec.program.dtypes import Array, Shape

_WILDCARD = r"([^./]+)"


class _Positions(Mapping[str, Array]):
    """The tensors of ref's model, as the positions of their elements."""

    def __init__(self, tensors: Weights) -> None:
        self.tensors = tensors

    def __getitem__(self, name: str) -> Array:
        if name not in self.tensors.first_names:
            close = nearest(name, self.tensors.first_names)
            hint = f"; did you mean {close!r}?" if close else ""
            raise ValueError(f"ref_model has no weight {name!r}{hint}")
        return self.tensors.positions(self.tensors.first_names[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.tensors.first_names)

    def __len__(self) -> int:
        return len(self.tensors.first_names)


class WeightMap:
    def __init__(self, own: Weights, refs: Weights) -> None:
        self.own, self.refs, self._positions = own, refs, _Positions(refs)
        self.layers: dict[str, str] = {}
        """The layers that `positions` found to be renamed, with their names in ref's model."""
        self.unturned: list[str] = []
        """The matrices that it found to lack a `.T`, going by the conventions of their layers."""

    def positions(self, mapping: Mapping[Any, Any]) -> Iterator[tuple[str, Array]]:
        """Yield each mapped weight of the model, with the positions of its elements in ref's."""
        for key, source in mapping.items():
            patterns = [key] if isinstance(key, str) else key
            if not (
                isinstance(patterns, tuple | list)
                and patterns
                and all(isinstance(x, str) for x in patterns)
            ):
                raise ValueError(f"a key must be a name or a tuple of names, and one is {key!r}")
            expression = _WILDCARD.join(map(re.escape, patterns[0].split("*")))
            matches = [re.fullmatch(expression, name) for name in self.own.first_names]
            if not any(matches) and not self._renames_layers(key, expression, source):
                self._first_name(patterns[0])
            for stars in (match.groups() for match in matches if match):
                names = [self._first_name(_filled(pattern, stars)) for pattern in patterns]
                try:
                    yield from self._entry(names, source, stars)
                except ValueError as error:
                    raise ValueError(f"{' and '.join(names)}: {error}") from None

    def _renames_layers(self, key: Any, expression: str, source: Any) -> bool:
        if not (isinstance(key, str) and isinstance(source, str)):
            return False
        matches = (re.match(rf"{expression}(?=\.)", name) for name in self.own.first_names)
        found = {x.group(): _filled(source, x.groups()) for x in matches if x}
        for layer in found.values():
            if not any(name.startswith(f"{layer}.") for name in self.refs.first_names):
                raise ValueError(f"{key} is a layer, and ref_model has no layer {layer!r}")
        self.layers |= found
        return bool(found)

    def _first_name(self, name: str) -> str:
        if name not in self.own.first_names:
            close = nearest(name, self.own.first_names)
            hint = f"; did you mean {close!r}?" if close else ""
            if any(fnmatchcase(x, name) or x.startswith(f"{name}.") for x in self.refs.first_names):
                hint = "; the keys are names in model, and the values names in ref_model"
            raise ValueError(f"model has no weight {name!r}{hint}")
        return self.own.first_names[name]

    def _entry(
        self, names: Sequence[str], source: Any, stars: Sequence[str]
    ) -> Iterator[tuple[str, Array]]:
        shapes = [self.own.values[name].shape for name in names]
        if callable(source):
            whole = np.asarray(source(self._positions, *stars))
            if whole.dtype.kind != "i" or not ((whole >= 0) & (whole < self.refs.size)).all():
                raise ValueError("the function may only rearrange the arrays that it is given")
            pieces = [whole]
        elif isinstance(source, str | list | tuple) and source:
            listed = [source] if isinstance(source, str) else source
            texts = [_filled(str(text), stars) for text in listed]
            pieces = [self._read(text) for text in texts]
            self.unturned += [x for x in names if any(self._lacks_a_turn(x, y) for y in texts)]
        else:
            raise ValueError(f"expected a name, a list of names or a function, and got {source!r}")
        if len(names) > 1 and len(pieces) > 1:
            raise ValueError("an entry can fuse several weights or split one, but not do both")
        if len(names) == 1:
            axis = _joining_axis([x.shape for x in pieces], shapes[0])
            yield names[0], np.concatenate(pieces, axis) if len(pieces) > 1 else pieces[0]
        else:
            axis = _joining_axis(shapes, pieces[0].shape)
            ends = np.cumsum([shape[axis] for shape in shapes[:-1]])
            yield from zip(names, np.split(pieces[0], ends, axis), strict=True)

    def _lacks_a_turn(self, name: str, text: str) -> bool:
        theirs = self.refs.parameters.get(self.refs.first_names.get(text, ""))
        return bool(theirs and {theirs.input_axis, self.own.parameters[name].input_axis} == {0, 1})

    def _read(self, text: str) -> Array:
        is_transposed = text.endswith(".T") and text not in self.refs.first_names
        return self._positions[text[:-2]].T if is_transposed else self._positions[text]


def _filled(pattern: str, stars: Sequence[str]) -> str:
    if pattern.count("*") > len(stars):
        raise ValueError(f"{pattern!r} has more stars than its key")
    remaining = iter(stars)
    return re.sub(r"\*", lambda _: next(remaining), pattern)


def _joining_axis(shapes: Sequence[Shape], whole: Shape) -> int:
    """Find the axis along which tensors of these shapes make up the whole."""
    if list(shapes) == [whole]:
        return 0
    for axis in range(len(whole)):
        others = {(len(x), x[:axis], x[axis + 1 :]) for x in (*shapes, whole)}
        if len(others) == 1 and sum(shape[axis] for shape in shapes) == whole[axis]:
            return axis
    listed = " and ".join(map(str, shapes))
    raise ValueError(f"{listed} cannot make up the shape {whole}; to transpose, add .T to a name")
