"""Scaling groups of elements to unit size."""

from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template


def _rms_norm(x: Code, weight: Code, normalized_shape: Any, eps: float) -> str:
    return f"F.rms_norm({x}, {literal(normalized_shape or x.shape[-1:])}, {weight}, {literal(eps)})"


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    shape = literal(normalized_shape or x.shape[-1:])
    return f"F.layer_norm({x}, {shape}, {weight}, {bias}, {literal(eps)})"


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
}
