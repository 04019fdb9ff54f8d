"""Normalisation. JAX leaves these ops to the libraries built on it, so all are assembled."""

from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, every_axis
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes

# The helpers that square their input divide it by its detached maximum first, so that JAX is not
# blamed for an overflow in our own code.
HELPERS = (
    """\
@jax.jit(static_argnames="axes")
def assembled_layer_norm(x, weight, bias, axes, eps):
    out = jax.nn.standardize(assembled_wide(x), axes, epsilon=eps, algorithm="stable")
    out = out if weight is None else out * weight
    return (out if bias is None else out + bias).astype(x.dtype)""",
    """\
@jax.jit
def assembled_batch_norm(x, mean, variance, weight, bias, eps):
    axes = (0, *range(2, x.ndim))
    mean, variance, weight, bias = (
        None if vector is None else jnp.expand_dims(assembled_wide(vector), axes)
        for vector in (mean, variance, weight, bias)
    )
    out = jax.nn.standardize(assembled_wide(x), axes, mean, variance, eps, algorithm="stable")
    out = out if weight is None else out * weight
    return (out if bias is None else out + bias).astype(x.dtype)""",
    """\
def assembled_peak(x, axes):
    return lax.stop_gradient(jnp.max(jnp.abs(x), axes, keepdims=True, initial=0))""",
    """\
def assembled_over_rms(x, axes, eps):
    peak = jnp.maximum(assembled_peak(x, axes), eps > 0)
    unit = x * (1 / peak)
    return unit * lax.rsqrt(jnp.mean(unit * unit, axes, keepdims=True) + eps / peak / peak)""",
    """\
@jax.jit(static_argnames="axes")
def assembled_rms_norm(x, weight, axes, eps):
    out = assembled_over_rms(assembled_wide(x), axes, eps)
    return (out if weight is None else out * weight).astype(x.dtype)""",
    """\
@jax.jit(static_argnames="groups")
def assembled_group_norm(x, weight, bias, groups, eps):
    rows = assembled_wide(x).reshape(len(x), groups, x.shape[1] // groups, *x.shape[2:])
    axes = tuple(range(2, rows.ndim))
    out = assembled_over_rms(rows - rows.mean(axes, keepdims=True), axes, eps).reshape(x.shape)
    per_channel = (-1,) + (1,) * (x.ndim - 2)
    out = out if weight is None else out * weight.reshape(per_channel)
    return (out if bias is None else out + bias.reshape(per_channel)).astype(x.dtype)""",
    """\
@jax.jit(static_argnames=("p", "axes"))
def assembled_normalize(x, p, axes, eps):
    wide = assembled_wide(x)
    peak = assembled_peak(wide, axes)
    unit = jnp.where(peak > 0, wide * (1 / jnp.where(peak > 0, peak, 1)), 1)
    norm = jnp.linalg.vector_norm(unit, ord=p, axis=axes, keepdims=True)
    is_small = peak * norm < eps
    return jnp.where(is_small, wide / jnp.where(is_small, eps, 1), unit / norm).astype(x.dtype)""",
    """\
@jax.jit(static_argnames="axis")
def assembled_cosine_similarity(x1, x2, axis, eps):
    both = jnp.broadcast_arrays(assembled_wide(x1), assembled_wide(x2))
    first, second = (assembled_normalize(x, 2, axis, eps) for x in both)
    return jnp.sum(first * second, axis).astype(x1.dtype)""",
)


def _rms_norm(x: Code, weight: Code, normalized_shape: Any, eps: float) -> str:
    axes = tuple(range(-len(normalized_shape or x.shape[-1:]), 0))
    return f"assembled_rms_norm({x}, {weight}, {literal(axes)}, {literal(eps)})"


def _normalize(x: Code, p: float, axis: Axes, eps: float) -> str:
    if not p:
        # Our own limit: the helper rescales `x`, and a count does not scale with it.
        raise Unsupported("gradspec does not assemble normalize for p=0")
    return f"assembled_normalize({x}, {literal(p)}, {every_axis(x, axis)}, {literal(eps)})"


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    axes = tuple(range(-len(normalized_shape or x.shape[-1:]), 0))
    return f"assembled_layer_norm({x}, {weight}, {bias}, {literal(axes)}, {literal(eps)})"


def _batch_norm(
    x: Code,
    running_mean: Code | None,
    running_var: Code | None,
    weight: Code | None,
    bias: Code | None,
    training: bool,
    eps: float,
) -> str:
    statistics = "None, None" if training else f"{running_mean}, {running_var}"
    return f"assembled_batch_norm({x}, {statistics}, {weight}, {bias}, {literal(eps)})"


def _weight_norm(x: Code, magnitude: Code, axis: int | None) -> str:
    others = tuple(a for a in range(x.ndim) if axis is None or a != axis % x.ndim)
    return f"assembled_normalize({x}, 2, {others}, 0.0) * jnp.expand_dims({magnitude}, {others})"


TEMPLATES: dict[str, Template] = {
    "rms_norm": Assembled(_rms_norm),
    "group_norm": Assembled("assembled_group_norm({x}, {weight}, {bias}, {num_groups}, {eps})"),
    "instance_norm": Assembled("assembled_group_norm({x}, {weight}, {bias}, {x.shape[1]}, {eps})"),
    "normalize": Assembled(_normalize),
    "cosine_similarity": Assembled("assembled_cosine_similarity({x1}, {x2}, {axis}, {eps})"),
    "layer_norm": Assembled(_layer_norm),
    "batch_norm": Assembled(_batch_norm),
    "weight_norm": Assembled(_weight_norm),
}
