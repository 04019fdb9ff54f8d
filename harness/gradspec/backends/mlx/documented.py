"""The faults that MLX's own docs allow, and the calls for which they define another result."""

from collections.abc import Sequence

import numpy as np

from gradspec.codegen.documented import Citation, Fault
from gradspec.program.dtypes import Array
from gradspec.program.ir import Node

SELU_CONSTANTS = Citation(
    "MLX's docs define selu with constants that are rounded to six digits.",
    "https://ml-explore.github.io/mlx/build/html/python/nn/_autosummary_functions/mlx.nn.selu.html",
)


def citation(fault: Fault) -> Citation | None:
    is_rounded = fault.kind == "precision" and fault.case.runnable.ops == ["selu"]
    return SELU_CONSTANTS if is_rounded else None


def leaves_open(node: Node, arguments: Sequence[Array]) -> str | None:
    """MLX bounds the product of the two norms by `eps`, and the reference bounds each of them."""
    if node.op != "cosine_similarity":
        return None
    axis, eps = node.options["axis"], node.options["eps"]
    first, second = (np.linalg.norm(x, axis=axis) for x in np.broadcast_arrays(*arguments))
    is_bounded = eps and np.any(np.minimum(np.minimum(first, second), first * second) <= eps)
    return (
        "MLX documents another use of eps, which matters for these vectors" if is_bounded else None
    )
