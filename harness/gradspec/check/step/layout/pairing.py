"""Pair the weights of two models by their names and shapes."""

import re
from collections.abc import Mapping, Sequence

from gradspec.check.step.layout.weights import Weights
from gradspec.program.dtypes import Array, Shape
from gradspec.recording.result import ModelTensor

_USUAL_NAMES = {
    "kernel": "weight",
    "scale": "weight",
    "embedding": "weight",
    "w": "weight",
    "embeddings": "weight",
    "b": "bias",
    "offset": "bias",
    "mean": "running_mean",
    "var": "running_var",
    "_mean": "running_mean",
    "_variance": "running_var",
}
"""What Flax, Haiku and Paddle call the tensors of a layer, and what PyTorch does."""


def _spelling(name: str) -> str:
    words = [word for word in re.split(r"[./]|_(?=\d+(?:[./]|$))", name) if word]
    words = words[1:] if words[0] in ("params", "batch_stats") and len(words) > 1 else words
    words = words[:-1] if words[-1] == "value" and len(words) > 1 else words
    return ".".join([*words[:-1], _USUAL_NAMES.get(words[-1], words[-1])])


def paired_by_name(
    names: Sequence[str], ours: Weights, refs: Weights, layers: Mapping[str, str]
) -> tuple[dict[str, Array], list[str]]:
    """Return the positions in ref's model of each weight that has a partner, and the transposed.

    `layers` has the name in ref's model of each renamed layer. A matrix is transposed if its shape
    or its layer's convention says so.
    """

    def renamed(name: str) -> str:
        layer = max((x for x in layers if name.startswith(f"{x}.")), key=len, default=None)
        return name if layer is None else layers[layer] + name.removeprefix(layer)

    spellings = {_spelling(name): first for name, first in refs.first_names.items()}
    pairs = {}
    for name in names:
        aliases = [*map(renamed, ours.parameters[name].names)]
        exact = (refs.first_names.get(alias) for alias in aliases)
        near = (spellings.get(_spelling(alias)) for alias in aliases)
        if other := next(filter(None, (*exact, *near)), None):
            pairs[name] = ours.parameters[name], refs.parameters[other]
    linear = [pair for pair in pairs.values() if _is_linear(*pair)]
    hints = {x.values.shape != y.values.shape for x, y in linear if not _is_square(x)}
    found, turned = {}, []
    for name, (own, theirs) in pairs.items():
        positions = refs.positions(theirs.names[0])
        if _is_linear(own, theirs) and _is_square(own) and _is_square(theirs):
            axes: Shape | None = (1, 0) if _is_square_transposed(name, own, theirs, hints) else None
        elif own.values.ndim == 3 and None not in (own.input_axis, theirs.input_axis):
            # A complex matrix, whose last axis has the two parts.
            axes = (1, 0, 2) if own.input_axis != theirs.input_axis else None
        elif own.values.ndim == 2 == positions.ndim:
            axes = (1, 0) if own.values.shape != positions.shape else None
        else:
            axes = _axes_of_a_convolution(own, theirs)
        if (
            own.values.shape
            == (positions := positions.transpose(axes) if axes else positions).shape
        ):
            found[name] = positions
            turned += [name] if axes else []
    return found, turned


def _axes_of_a_convolution(own: ModelTensor, theirs: ModelTensor) -> Shape | None:
    """Flax's `kernel` has the axes (*window, in, out), and a `weight` (out, in, *window)."""
    kinds, count = [x.names[0].rpartition(".")[2] for x in (own, theirs)], own.values.ndim
    if count < 3 or count != theirs.values.ndim:
        return None
    if kinds == ["kernel", "weight"]:
        return (*range(2, count), 1, 0)
    return (count - 1, count - 2, *range(count - 2)) if kinds == ["weight", "kernel"] else None


def differ_in_variance(own: str, theirs: str) -> bool:
    """PyTorch's batch norm averages the unbiased variance, and those of the others the biased."""
    kinds = {name.rpartition(".")[2] for name in (own, theirs)}
    return kinds in ({"running_var", "_variance"}, {"running_var", "var"})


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
