"""Normalisation."""

from math import prod

from gradspec.backends.tensorflow.ops.shape import KERAS, from_last, to_last
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, every_axis
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.define import Axes


def _last_axes(x: Code, normalized_shape: Shape | None) -> list[int]:
    return list(range(-len(normalized_shape or x.shape[-1:]), 0))


def _rms_norm(x: Code, weight: Code | None, normalized_shape: Shape | None, eps: float) -> str:
    options = f"axis={_last_axes(x, normalized_shape)}, epsilon={eps}"
    return f"{KERAS}.rms_normalization({x}, {weight}, {options})"


def _layer_norm(
    x: Code, weight: Code | None, bias: Code | None, normalized_shape: Shape | None, eps: float
) -> str:
    options = f"axis={_last_axes(x, normalized_shape)}, epsilon={eps}"
    return f"{KERAS}.layer_normalization({x}, {weight}, {bias}, {options})"


def _batch_norm(
    x: Code,
    running_mean: Code | None,
    running_var: Code | None,
    weight: Code | None,
    bias: Code | None,
    training: bool,
    eps: float,
) -> str:
    of_batch = f"*tf.nn.moments({x}, {[0, *range(2, x.ndim)]})"
    statistics = of_batch if training else f"{running_mean}, {running_var}"
    call = f"tf.nn.batch_normalization({to_last(x, 1)}, {statistics}, {bias}, {weight}, {eps})"
    return from_last(call, x.ndim, 1)


def _group_norm(
    x: Code, weight: Code | None, bias: Code | None, eps: float, num_groups: int | None = None
) -> str:
    if not x.shape[1]:
        raise Unsupported("Keras's GroupNormalization needs a channel in each group")
    # Docs: -1 groups give instance normalisation.
    options = {
        "groups": num_groups or -1,
        "epsilon": eps,
        "scale": bool(weight),
        "center": bool(bias),
    }
    weights = ", ".join(filter(None, (weight, bias)))
    call = f"call_layer('GroupNormalization', {options}, [{weights}], {to_last(x, 1)})"
    return from_last(call, x.ndim, 1)


def _normalize(x: Code, p: float, axis: Axes, eps: float) -> str:
    if p == 2:
        # Docs: its epsilon bounds the sum of squares, and not the norm.
        return f"tf.math.l2_normalize({x}, {literal(axis)}, epsilon={eps}**2)"
    if p not in (1, 3) or not isinstance(axis, int):
        raise Unsupported("Keras normalizes one axis, with an order that is a positive integer")
    return f"{KERAS}.normalize({x}, {every_axis(x, axis)}, order={int(p)}, epsilon={eps})"


def _renorm(x: Code, p: float, axis: int, max_norm: float, eps: float) -> str:
    if p != 2 or eps or not max_norm:
        raise Unsupported("tf.clip_by_norm clips the 2-norm to a positive bound, and has no eps")
    others = [other for other in range(x.ndim) if other != axis % x.ndim]
    return f"tf.clip_by_norm({x}, {max_norm}, axes={others})"


def _local_response_norm(x: Code, size: int, alpha: float, beta: float, k: float) -> str:
    if size % 2 == 0:
        raise Unsupported("tf.nn.local_response_normalization has windows of odd size")
    batch, channels, *extent = x.shape
    images = f"tf.reshape({to_last(x, 1)}, {(batch, 1, prod(extent), channels)})"
    # It sums the squares, where the op takes their mean.
    options = f"depth_radius={size // 2}, bias={k}, alpha={alpha} / {size}, beta={beta}"
    call = f"tf.nn.local_response_normalization({images}, {options})"
    return from_last(f"tf.reshape({call}, {(batch, *extent, channels)})", x.ndim, 1)


TEMPLATES: dict[str, Template] = {
    "rms_norm": _rms_norm,
    "layer_norm": _layer_norm,
    "batch_norm": _batch_norm,
    "group_norm": _group_norm,
    "instance_norm": _group_norm,
    "normalize": _normalize,
    "renorm": _renorm,
    "local_response_norm": _local_response_norm,
}
