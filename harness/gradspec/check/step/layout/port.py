"""Pair the weights of a model with those of ref's model, which may be in another framework."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.step.layout.weights import Arrays, Weights
from gradspec.errors import nearest
from gradspec.program.dtypes import Array, Shape
from gradspec.recording.result import ModelTensor
from gradspec.text import first_few

_USUAL_NAMES = {
    "kernel": "weight",
    "scale": "weight",
    "embedding": "weight",
    "_mean": "running_mean",
    "_variance": "running_var",
}
"""What Flax and Paddle call the tensors of a layer, and what PyTorch does."""
_WILDCARD = r"([^./]+)"


def _spelling(name: str) -> str:
    words = [word for word in re.split(r"[./]|_(?=\d+(?:[./]|$))", name) if word]
    words = words[1:] if words[0] == "params" and len(words) > 1 else words
    words = words[:-1] if words[-1] == "value" and len(words) > 1 else words
    return ".".join([*words[:-1], _USUAL_NAMES.get(words[-1], words[-1])])


def _all_tensors(weights: Weights) -> Weights:
    """Treat buffers as parameters, so that they have positions too."""
    tensors = (*weights.parameters.values(), *weights.buffers.values())
    return Weights([replace(x, is_buffer=False) for x in tensors])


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


class Port:
    """Each element of the model's weights is one element of those of ref's model.

    Raises `ValueError` if the two cannot be paired in that way.
    """

    def __init__(self, own: Weights, refs: Weights, mapping: Mapping[Any, Any]) -> None:
        self.own, self.refs = _all_tensors(own), _all_tensors(refs)
        self._positions = _Positions(self.refs)
        self.notes: list[str] = []
        found = dict(self._mapped(mapping))
        found |= self._paired([name for name in self.own.values if name not in found])
        self.parts = {name: list(self.refs.parts(x.reshape(-1))) for name, x in found.items()}
        self._check_complete(own, refs, found)

    def translated(self, arrays: Arrays) -> dict[str, Array]:
        """Rearrange values or gradients of ref's model into the tensors of the model."""
        found = {}
        for name, parts in self.parts.items():
            if present := [part for part in parts if part.name in arrays]:
                like = self.own.values[name]
                flat = np.zeros(like.size, arrays[present[0].name].dtype)
                for part in present:
                    where = slice(None) if part.source is None else part.source
                    flat[where] = part.of_parameter(arrays[part.name])
                found[name] = flat.reshape(like.shape)
        return found

    def untranslated(self, arrays: Mapping[str, Array | None]) -> dict[str, Array | None]:
        found: dict[str, Array | None] = {}
        for name, values in arrays.items():
            for part in self.parts.get(name, ()):
                whole = found.setdefault(part.name, None)
                if values is not None:
                    if whole is None:
                        whole = found[part.name] = np.zeros(
                            self.refs.values[part.name].shape, values.dtype
                        )
                    where = slice(None) if part.target is None else part.target
                    whole.reshape(-1)[where] = part.of_tensor(values)
        return found

    def twins(self, name: str) -> list[str]:
        """List the model's weights that are each the whole of the same weight of ref's model."""

        def whole(own: str) -> str | None:
            first, *others = self.parts[own]
            is_whole = not others and self.own.values[own].size == self.refs.values[first.name].size
            return first.name if is_whole else None

        return [other for other in self.parts if whole(name) and whole(other) == whole(name)]

    def layer_names(self) -> dict[str, str]:
        """Map the layers of ref's model to those of the model that hold the same weights."""
        pairs = {
            (_owner(part.name), _owner(name))
            for name, parts in self.parts.items()
            for part in parts
        }
        for theirs, ours in list(pairs):
            while (theirs := _owner(theirs)) and (ours := _owner(ours)):
                pairs.add((theirs, ours))
        sources, targets = [a for a, _ in pairs], [b for _, b in pairs]
        return {a: b for a, b in pairs if sources.count(a) == 1 == targets.count(b) and a and b}

    def _mapped(self, mapping: Mapping[Any, Any]) -> Iterator[tuple[str, Array]]:
        for key, source in mapping.items():
            patterns = [key] if isinstance(key, str) else key
            if not (
                isinstance(patterns, tuple | list) and all(isinstance(x, str) for x in patterns)
            ):
                raise ValueError(f"a key must be a name or a tuple of names, and one is {key!r}")
            expression = _WILDCARD.join(map(re.escape, patterns[0].split("*")))
            matches = [re.fullmatch(expression, name) for name in self.own.first_names]
            if not any(matches):
                self._first_name(patterns[0])
            for stars in (match.groups() for match in matches if match):
                names = [self._first_name(_filled(pattern, stars)) for pattern in patterns]
                try:
                    yield from self._entry(names, source, stars)
                except ValueError as error:
                    raise ValueError(f"{' and '.join(names)}: {error}") from None

    def _first_name(self, name: str) -> str:
        if name not in self.own.first_names:
            close = nearest(name, self.own.first_names)
            raise ValueError(
                f"model has no weight {name!r}{f'; did you mean {close!r}?' if close else ''}"
            )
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
            pieces = [self._read(_filled(str(text), stars)) for text in listed]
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

    def _read(self, text: str) -> Array:
        is_transposed = text.endswith(".T") and text not in self.refs.first_names
        return self._positions[text[:-2]].T if is_transposed else self._positions[text]

    def _paired(self, names: Sequence[str]) -> dict[str, Array]:
        """Pair by name. A matrix is transposed if its shape or its layer's convention says so."""
        spellings = {_spelling(name): first for name, first in self.refs.first_names.items()}
        pairs = {}
        for name in names:
            aliases = self.own.parameters[name].names
            exact = (self.refs.first_names.get(alias) for alias in aliases)
            near = (spellings.get(_spelling(alias)) for alias in aliases)
            if other := next(filter(None, (*exact, *near)), None):
                pairs[name] = self.own.parameters[name], self.refs.parameters[other]
        linear = [pair for pair in pairs.values() if _is_linear(*pair)]
        hints = {x.values.shape != y.values.shape for x, y in linear if not _is_square(x)}
        found, turned = {}, []
        for name, (own, theirs) in pairs.items():
            positions = self.refs.positions(theirs.names[0])
            if _is_linear(own, theirs) and _is_square(own):
                is_transposed = _is_square_transposed(name, own, theirs, hints)
            else:
                is_transposed = own.values.ndim == 2 and own.values.shape != positions.shape
            if own.values.shape == (positions := positions.T if is_transposed else positions).shape:
                found[name] = positions
                turned += [name] if is_transposed else []
        if turned:
            self.notes.append(f"taken to be transposed in ref_model: {first_few(turned)}")
        return found

    def _check_complete(self, own: Weights, refs: Weights, found: Arrays) -> None:
        used = np.concatenate([np.empty(0, int), *(x.reshape(-1) for x in found.values())])
        counts = np.bincount(used, minlength=self.refs.size)
        uses = {name: counts[self.refs.positions(name)] for name in refs.parameters}
        lacking = [f"{n} {own.values[n].shape}" for n in own.parameters if n not in found]
        left = [f"{n} {refs.values[n].shape}" for n, count in uses.items() if not count.all()]
        if lacking or left:
            sides = zip(("model", "ref_model"), (lacking, left), strict=True)
            listed = "; ".join(
                f"in {side}, {first_few(names, 6)}" for side, names in sides if names
            )
            raise ValueError(f"these have no partner of the same name and shape: {listed}")


def _owner(name: str) -> str:
    return name.rpartition(".")[0]


def _filled(pattern: str, stars: Sequence[str]) -> str:
    if pattern.count("*") > len(stars):
        raise ValueError(f"{pattern!r} has more stars than its key")
    remaining = iter(stars)
    return re.sub(r"\*", lambda _: next(remaining), pattern)


def _is_square(tensor: ModelTensor) -> bool:
    return tensor.values.ndim == 2 and tensor.values.shape[0] == tensor.values.shape[1] > 1


def _is_linear(own: ModelTensor, theirs: ModelTensor) -> bool:
    return own.values.ndim == 2 and (own.input_axis, theirs.input_axis) != (None, None)


def _is_square_transposed(
    name: str, own: ModelTensor, theirs: ModelTensor, hints: set[bool]
) -> bool:
    if None not in (own.input_axis, theirs.input_axis):
        return own.input_axis != theirs.input_axis
    if len(hints) == 1:
        return next(iter(hints))
    raise ValueError(
        f"{name} is square, so its shape does not tell whether it is transposed;"
        f" map it to {theirs.names[0]!r} or to {theirs.names[0] + '.T'!r}"
    )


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
