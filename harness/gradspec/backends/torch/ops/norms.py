"""Scaling groups of elements to unit size."""

from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


def _rms_norm(x: Code, weight: Code, normalized_shape: Any, eps: float) -> str:
    return f"F.rms_norm({x}, {literal(normalized_shape or x.shape[-1:])}, {weight}, {literal(eps)})"


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    shape = literal(normalized_shape or x.shape[-1:])
    return f"F.layer_norm({x}, {shape}, {weight}, {bias}, {literal(eps)})"


def _weight_norm(x: Code, magnitude: Code, axis: int | None) -> str:
    """Call the kernel behind `parametrizations.weight_norm`, in which -1 stands for no axis."""
    if axis is None:
        return f"torch._weight_norm({x}, {magnitude}, -1)"
    key = ", ".join(":" if a == axis % x.ndim else "None" for a in range(x.ndim))
    return f"torch._weight_norm({x}, {magnitude}[{key}], {axis % x.ndim})"


def _renorm(x: Code, p: float, axis: int, max_norm: float) -> str:
    if x.ndim < 2:
        # Its error says so.
        raise Unsupported("torch.renorm needs at least 2 axes")
    return f"torch.renorm({x}, {literal(p)}, {axis}, {literal(max_norm)})"


TEMPLATES: dict[str, Template] = {
    "rms_norm": _rms_norm,
    "group_norm": "F.group_norm({x}, {num_groups}, {weight}, {bias}, {eps})",
    "instance_norm": "F.instance_norm({x}, None, None, {weight}, {bias}, True, eps={eps})",
    "normalize": "F.normalize({x}, {p}, {axis}, {eps})",
    "cosine_similarity": "F.cosine_similarity({x1}, {x2}, {axis}, {eps})",
    "layer_norm": _layer_norm,
    "batch_norm": (
        "F.batch_norm({x}, {running_mean}, {running_var}, {weight}, {bias}, {training}, eps={eps})"
    ),
    "weight_norm": _weight_norm,
    "renorm": _renorm,
    "local_response_norm": "F.local_response_norm({x}, {size}, {alpha}, {beta}, {k})",
}
