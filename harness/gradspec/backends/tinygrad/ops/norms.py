"""Normalisation, through tinygrad's own layers with the case's weights put into them."""

from math import prod
from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes

HELPERS = (
    """\
def call_layer(name, arguments, **attributes):
    import tinygrad.nn

    layer = getattr(tinygrad.nn, name)(*arguments)
    vars(layer).update(attributes)
    return layer""",
)


class LayerCall(str):
    """The source that makes a layer and calls it, with its parts for a short reproducer."""

    layer: str
    arguments: str
    attributes: dict[str, str]
    x: str


def _layer(name: str, arguments: tuple[Any, ...], x: Code, **attributes: str | None) -> str:
    given = {key: value for key, value in attributes.items() if value}
    keywords = "".join(f", {key}={value}" for key, value in given.items())
    call = LayerCall(f"call_layer({name!r}, {literal(arguments)}{keywords})({x})")
    call.layer, call.arguments, call.attributes, call.x = name, literal(arguments), given, x
    return call


def _affine(weight: Code | None, bias: Code | None) -> dict[str, str]:
    """Fill in a missing weight or bias, because tinygrad's layers apply both or neither."""
    if weight is None and bias is None:
        return {}
    return {"weight": weight or f"{bias}.const_like(1)", "bias": bias or f"{weight}.const_like(0)"}


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    shape = tuple(normalized_shape or x.shape[-1:])
    return _layer("LayerNorm", (shape, eps, False), x, **_affine(weight, bias))


def _rms_norm(x: Code, weight: Code | None, normalized_shape: Any, eps: float) -> str:
    if len(normalized_shape or ()) > 1:
        # nn.RMSNorm takes a single size, `dim`.
        raise Unsupported("nn.RMSNorm normalises one axis")
    return _layer("RMSNorm", (x.shape[-1], eps, False), x, weight=weight)


def _group_norm(x: Code, weight: Code, bias: Code, num_groups: int, eps: float) -> str:
    return _layer("GroupNorm", (num_groups, x.shape[1], eps, False), x, **_affine(weight, bias))


def _instance_norm(x: Code, weight: Code, bias: Code, eps: float) -> str:
    return _layer("InstanceNorm", (x.shape[1], eps, False), x, **_affine(weight, bias))


def _batch_norm(
    x: Code,
    running_mean: Code | None,
    running_var: Code | None,
    weight: Code | None,
    bias: Code | None,
    training: bool,
    eps: float,
) -> str:
    """Call `nn.BatchNorm`. Without running statistics, the layer uses the batch's."""
    statistics = {} if training else {"running_mean": running_mean, "running_var": running_var}
    arguments = (x.shape[1], eps, False, not training)
    return _layer("BatchNorm", arguments, x, weight=weight, bias=bias, **statistics)


def _normalize(x: Code, p: float, axis: Axes, eps: float) -> str:
    axes = (axis,) if isinstance(axis, int) else axis or ()
    if len(axes) != 1:
        # `dim` is annotated as an int.
        raise Unsupported("Tensor.normalize takes one axis")
    return f"{x}.normalize({literal(p)}, {axes[0]}, {eps})"


def _local_response_norm(x: Code, size: int, alpha: float, beta: float, k: float) -> str:
    """Call tinygrad's ONNX op. It takes images, and an even window has its extra channel last."""
    flip = "" if size % 2 else ".flip(1)"
    images = f"{x}.reshape{(*x.shape[:2], prod(x.shape[2:]), 1)}{flip}"
    options = ", ".join(map(literal, (size, alpha, beta, k)))
    return f"call_onnx('LRN')({images}, {options}){flip}.reshape{x.shape}"


TEMPLATES: dict[str, Template] = {
    "layer_norm": _layer_norm,
    "rms_norm": _rms_norm,
    "group_norm": _group_norm,
    "instance_norm": _instance_norm,
    "batch_norm": _batch_norm,
    "normalize": _normalize,
    "local_response_norm": _local_response_norm,
}
