"""Transformations that compose freely with each other and with `jvp`.

`vmap` is a loop over the samples. That is its definition, and it needs no batching rule.
"""

from collections.abc import Callable, Sequence

import numpy as np

from refgrad.autodiff import Tensors, as_tuple, grad, zeros_like
from refgrad.tape import recording, setting
from refgrad.tensors import OPS, Operand, Tensor, as_tensor

Several = tuple[Tensor, ...]


def pullback(
    function: Callable[..., Tensors], inputs: Sequence[Tensor], cotangents: Sequence[Operand]
) -> tuple[Several, list[Tensor]]:
    """Return all outputs, and differentiable gradients of as many as there are cotangents."""
    with setting(recording, True):
        moved = _copies(inputs)
        outputs = as_tuple(function(*moved))
        return outputs, _gradients(outputs[: len(cotangents)], moved, cotangents)


def jacobians(
    function: Callable[..., Tensors],
    inputs: Sequence[Tensor],
    count: int | None = None,
    forward: bool = False,
) -> tuple[Several, list[Tensor]]:
    """Return all outputs, and a Jacobian for each of the first `count` outputs and each input.

    A Jacobian has the output's axes first. Reverse mode builds it by rows, and forward by columns.
    """
    with setting(recording, True):
        moved = _copies(inputs)
        outputs = as_tuple(function(*moved))
        blocks = []
        for y in outputs[:count]:
            # As in `jvp`, a column is the gradient of the VJP with respect to its cotangent.
            probe = Tensor.leaf(zeros_like(y).value, True)
            pulled = [
                _gradients([y], moved, [seed]) for seed in ([probe] if forward else _basis(y))
            ]
            for place, x in enumerate(moved):
                parts = [row[place] for row in pulled]
                if forward:
                    parts = [_gradients(parts, [probe], [unit])[0] for unit in _basis(x)]
                empty = Tensor(np.zeros(0, (y if forward else x).dtype))
                flat = OPS["stack"](parts, axis=-1 if forward else 0) if parts else empty
                blocks.append(OPS["reshape"](flat, shape=(*y.shape, *x.shape)))
    return outputs, blocks


def vmap(
    function: Callable[..., Tensors],
    inputs: Sequence[Tensor],
    axes: Sequence[int | None],
    result_axis: int = 0,
) -> Several:
    """Call `function` on each sample, and stack the results. An axis of None maps nothing."""
    pairs = [(x if a is None else as_tensor(x), a) for x, a in zip(inputs, axes, strict=True)]
    sizes = {x.shape[axis] for x, axis in pairs if axis is not None}
    if len(sizes) != 1 or 0 in sizes:
        raise ValueError(f"vmap: the mapped axes must have one size, above 0, not {sorted(sizes)}")
    (size,) = sizes
    columns = [[x] * size if axis is None else OPS["unstack"](x, axis=axis) for x, axis in pairs]
    results = [as_tuple(function(*sample)) for sample in zip(*columns, strict=True)]
    return tuple(OPS["stack"](list(x), axis=result_axis) for x in zip(*results, strict=True))


def _copies(inputs: Sequence[Tensor]) -> list[Tensor]:
    """Copy each input, so that one that is passed twice, or closed over, is moved only there."""
    return [
        x * 1 if x.requires_grad else Tensor.leaf(x.value, True) for x in map(as_tensor, inputs)
    ]


def _gradients(
    outputs: Sequence[Tensor], inputs: Sequence[Tensor], cotangents: Sequence[Operand]
) -> list[Tensor]:
    found = grad(outputs, inputs, cotangents, create_graph=True)
    return [zeros_like(x) if g is None else g for x, g in zip(inputs, found, strict=True)]


def _basis(like: Tensor) -> list[Tensor]:
    return [Tensor(row.reshape(like.shape)) for row in np.eye(like.size, dtype=like.dtype)]
