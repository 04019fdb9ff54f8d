"""Normalisation."""

from collections.abc import Sequence
from functools import partial

from gradspec.backends.mlx.ops.losses import alike
from gradspec.backends.mlx.ops.windows import on_channels_last
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


def _fused(
    name: str,
    x: Code,
    weight: Code | None,
    normalized_shape: Sequence[int] | None,
    eps: float,
    bias: Code | None = None,
) -> str:
    """These normalise the last axis, so several axes are merged into one."""
    count = len(normalized_shape or (0,))
    vectors = [weight, bias] if name == "layer_norm" else [weight]
    if count == 1:
        return f"mx.fast.{name}({x}, {', '.join(map(str, vectors))}, {literal(eps)})"
    flat = ", ".join(f"{vector}.flatten()" if vector else "None" for vector in vectors)
    return f"mx.fast.{name}({x}.flatten({-count}), {flat}, {literal(eps)}).reshape({x}.shape)"


def _layer(
    layer: str, x: Code, eps: float, weight: Code | None, bias: Code | None, more: str = ""
) -> str:
    """Call a layer, given up to its last options. It has both a weight and a bias, or neither."""
    if eps <= 0:
        raise Unsupported("MLX's normalisation layers take a positive eps")
    if weight or bias:
        own = weight or f"mx.ones_like({bias})", bias or f"mx.zeros_like({weight})"
        more += f", weight={own[0]}, bias={own[1]}"
    made = f"nn.{layer}, eps={literal(eps)}, affine={bool(weight or bias)})"
    return on_channels_last((f"call_layer({made}{more})" if more else made) + "({})", x)


def _group_norm(
    x: Code, weight: Code | None, bias: Code | None, num_groups: int, eps: float
) -> str:
    if not x.shape[1]:
        raise Unsupported("nn.GroupNorm takes at least one channel")
    layer = f"GroupNorm({num_groups}, {x.shape[1]}, pytorch_compatible=True"
    return _layer(layer, x, eps, weight, bias)


def _instance_norm(x: Code, weight: Code | None, bias: Code | None, eps: float) -> str:
    return _layer(f"InstanceNorm({x.shape[1]}", x, eps, weight, bias)


def _batch_norm(
    x: Code,
    running_mean: Code | None,
    running_var: Code | None,
    weight: Code | None,
    bias: Code | None,
    training: bool,
    eps: float,
) -> str:
    if x.ndim > 4:
        # Docs: the input is NC, NLC or NHWC.
        raise Unsupported("nn.BatchNorm takes at most 4 axes")
    if training:
        return _layer(f"BatchNorm({x.shape[1]}", x, eps, weight, bias)
    statistics = f".eval(), running_mean={running_mean}, running_var={running_var}"
    return _layer(f"BatchNorm({x.shape[1]}", x, eps, weight, bias, statistics)


def _cosine_similarity(x1: Code, x2: Code, axis: int, eps: float) -> str:
    return f"nn.losses.cosine_similarity_loss({', '.join(alike(x1, x2))}, {axis}, {literal(eps)})"


TEMPLATES: dict[str, Template] = {
    "layer_norm": partial(_fused, "layer_norm"),
    "rms_norm": partial(_fused, "rms_norm"),
    "group_norm": _group_norm,
    "instance_norm": _instance_norm,
    "batch_norm": _batch_norm,
    "cosine_similarity": _cosine_similarity,
}
