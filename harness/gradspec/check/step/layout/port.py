"""Pair the weights of a model with those of ref's model, which may be in another framework."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.check.step.layout.pairing import differ_in_variance, paired_by_name
from gradspec.check.step.layout.weight_map import WeightMap
from gradspec.check.step.layout.weights import Arrays, Weights
from gradspec.program.dtypes import Array
from gradspec.text import first_few


def _all_tensors(weights: Weights) -> Weights:
    """Treat buffers as parameters, so that they have positions too."""
    tensors = (*weights.parameters.values(), *weights.buffers.values())
    return Weights([replace(x, is_buffer=False) for x in tensors])


class Port:
    """Each element of the model's weights is one element of those of ref's model.

    Raises `ValueError` if the two cannot be paired in that way.
    """

    def __init__(self, own: Weights, refs: Weights, mapping: Mapping[Any, Any]) -> None:
        self.own, self.refs = _all_tensors(own), _all_tensors(refs)
        weight_map = WeightMap(self.own, self.refs)
        found = dict(weight_map.positions(mapping))
        others = [name for name in self.own.values if name not in found]
        paired, turned = paired_by_name(others, self.own, self.refs, weight_map.layers)
        found |= paired
        self.notes = [f"taken to be transposed in ref_model: {first_few(turned)}"] if turned else []
        if weight_map.unturned:
            self.notes.append(
                f"weights maps {first_few(weight_map.unturned)} without .T, though the linear"
                " layers of the two models store their matrices the other way round"
            )
        self.parts = {name: list(self.refs.parts(x.reshape(-1))) for name, x in found.items()}
        self.other_variances = [
            name
            for name in own.buffers
            if any(differ_in_variance(name, part.name) for part in self.parts.get(name, ()))
        ]
        """The running variances that the two frameworks define differently."""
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

    def _check_complete(self, own: Weights, refs: Weights, found: Arrays) -> None:
        used = np.concatenate([np.empty(0, int), *(x.reshape(-1) for x in found.values())])
        counts = np.bincount(used, minlength=self.refs.size)
        uses = {name: counts[self.refs.positions(name)] for name in refs.parameters}
        lacking = _needed(own, [name for name in own.parameters if name not in found])
        left = _needed(refs, [name for name, count in uses.items() if not count.all()])
        if lacking or left:
            sides = zip(("model", "ref_model"), (lacking, left), strict=True)
            listed = "; ".join(
                f"in {side}, {first_few(names, 6)}" for side, names in sides if names
            )
            raise ValueError(f"these have no partner of the same name and shape: {listed}")


def _needed(weights: Weights, names: Sequence[str]) -> list[str]:
    """Describe these weights. One frozen number, such as an epsilon, needs no partner."""
    tensors = (weights.parameters[name] for name in names)
    return [f"{x.names[0]} {x.values.shape}" for x in tensors if x.is_trainable or x.values.ndim]


def _owner(name: str) -> str:
    return name.rpartition(".")[0]
