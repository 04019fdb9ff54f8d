"""Scaling groups of elements to unit size."""

from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes


def _rms_norm(x: Code, weight: Code, normalized_shape: Any, eps: float) -> str:
    return f"F.rms_norm({x}, {list(normalized_shape or x.shape[-1:])}, {weight}, {literal(eps)})"


def _normalize(x: Code, p: float, axis: Axes, eps: float) -> str:
    if not isinstance(axis, int):
        # Docs: `axis` is an int.
        raise Unsupported("Paddle's normalize takes one axis")
    return f"F.normalize({x}, {literal(p)}, {axis}, {literal(eps)})"


def _cosine_similarity(x1: Code, x2: Code, axis: int, eps: float) -> str:
    # Paddle counts the axis in each input, and not in their common shape.
    rank = max(x1.ndim, x2.ndim)
    first, second = (f"{x}{'.unsqueeze(0)' * (rank - x.ndim)}" for x in (x1, x2))
    return f"F.cosine_similarity({first}, {second}, {axis}, {literal(eps)})"


def _layer_norm(
    x: Code, weight: Code | None, bias: Code | None, normalized_shape: Any, eps: float
) -> str:
    shape = list(normalized_shape or x.shape[-1:])
    # Paddle's own layer keeps weight and bias flat, whatever the normalised shape.
    flat = [f"{p}.flatten()" if p is not None and p.ndim > 1 else p for p in (weight, bias)]
    return f"F.layer_norm({x}, {shape}, {flat[0]}, {flat[1]}, {literal(eps)})"


def _batch_norm(
    x: Code,
    running_mean: Code | None,
    running_var: Code | None,
    weight: Code | None,
    bias: Code | None,
    training: bool,
    eps: float,
) -> str:
    # In training, Paddle needs running statistics to update, though nothing reads them.
    fresh = (f"paddle.{fill}([{x.shape[1]}], {x}.dtype)" for fill in ("zeros", "ones"))
    statistics = ", ".join(fresh) if training else f"{running_mean}, {running_var}"
    options = f"training={training}, epsilon={literal(eps)}"
    return f"F.batch_norm({x}, {statistics}, {weight}, {bias}, {options})"


def _weight_norm(x: Code, magnitude: Code, axis: int | None) -> str:
    """Call the function behind `nn.utils.weight_norm`, in which -1 stands for no axis."""
    dim = -1 if axis is None else axis % x.ndim
    return f"paddle.nn.utils.weight_norm_hook._weight_norm({x}, {magnitude}, {dim})"


def _renorm(x: Code, p: float, axis: int, max_norm: float, eps: float) -> str:
    if eps:
        # Docs: the norm of a scaled part "equals max-norm exactly".
        raise Unsupported("paddle.renorm adds no eps to the norm")
    return f"paddle.renorm({x}, {literal(p)}, {axis}, {literal(max_norm)})"


TEMPLATES: dict[str, Template] = {
    "rms_norm": _rms_norm,
    "group_norm": "F.group_norm({x}, {num_groups}, epsilon={eps}, weight={weight}, bias={bias})",
    "instance_norm": "F.instance_norm({x}, weight={weight}, bias={bias}, eps={eps})",
    "normalize": _normalize,
    "cosine_similarity": _cosine_similarity,
    "layer_norm": _layer_norm,
    "batch_norm": _batch_norm,
    "weight_norm": _weight_norm,
    "renorm": _renorm,
    "local_response_norm": "F.local_response_norm({x}, {size}, {alpha}, {beta}, {k})",
}
