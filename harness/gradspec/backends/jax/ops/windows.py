"""Convolution and pooling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gradspec.codegen.templates import Assembled, Code, Template, per_axis
from gradspec.program.dtypes import Shape
from refgrad.ops.windows.pools import OutputSize
from refgrad.ops.windows.tables import Sizes

HELPERS = (
    """\
@jax.jit(static_argnums=(1, 2, 3, 4))
def assembled_avg_pool(x, window, strides, padding, counts):
    sums = lax.reduce_window(assembled_wide(x), 0.0, lax.add, window, strides, padding)
    divisor = np.ones(())
    for along_axis in counts:
        divisor = np.multiply.outer(divisor, along_axis)
    return (sums / divisor.astype(sums.dtype)).astype(x.dtype)""",
    """\
@jax.jit(static_argnums=(1, 2))
def assembled_adaptive_pool(x, reduce, sizes):
    out = assembled_wide(x)
    for axis, count in enumerate(sizes, x.ndim - len(sizes)):
        size = x.shape[axis]
        spans = [(i * size // count, -(-(i + 1) * size // count)) for i in range(count)]
        parts = [reduce(lax.slice_in_dim(out, *span, axis=axis), axis) for span in spans]
        out = jnp.stack(parts, axis)
    return out.astype(x.dtype)""",
    """\
@jax.jit(static_argnums=(2, 3, 4, 5))
def assembled_conv_transpose(x, weight, strides, edges, dilation, groups):
    kernel = weight.shape[2:]
    depth, count = len(weight) // groups, weight.shape[1]
    grouped = weight.reshape(groups, depth, count, *kernel).swapaxes(1, 2)
    filters = jnp.flip(grouped.reshape(groups * count, depth, *kernel), range(2, weight.ndim))
    return lax.conv_general_dilated(
        x, filters, (1,) * len(kernel), edges, strides, dilation, feature_group_count=groups
    )""",
)


@dataclass(frozen=True)
class _Axis:
    """The windows of a pool along one axis."""

    size: int
    taps: int = 1
    stride: int = 1
    padding: int = 0
    dilation: int = 1
    ceil_mode: bool = False

    @property
    def span(self) -> int:
        return self.dilation * (self.taps - 1) + 1

    @property
    def starts(self) -> range:
        last = self.size + self.padding - self.span
        if self.ceil_mode:
            # One window may hang over the end, unless it would start in the padding.
            last = min(last + self.stride - 1, self.size - 1)
        return range(-self.padding, last + 1, self.stride)

    @property
    def edges(self) -> tuple[int, int]:
        return self.padding, max([0, *(start + self.span - self.size for start in self.starts)])

    def counts(self, with_padding: bool) -> Shape:
        margin = self.padding if with_padding else 0
        return tuple(min(s + self.span, self.size + margin) - max(s, -margin) for s in self.starts)


def _pooled_axes(x: Code, rank: int, options: Sequence[Sizes], ceil_mode: bool) -> list[_Axis]:
    """Describe every axis of `x`. `options` holds the kernel size, stride, padding and dilation."""
    settings = zip(x.shape[-rank:], *(per_axis(option, rank) for option in options), strict=True)
    pooled = [_Axis(size, k, s, p, d, ceil_mode) for size, k, s, p, d in settings]
    return [*map(_Axis, x.shape[:-rank]), *pooled]


def _geometry(axes: Sequence[_Axis]) -> str:
    columns = zip(*((axis.taps, axis.stride, axis.edges) for axis in axes), strict=True)
    return ", ".join(map(str, columns))


def _avg_pool(
    rank: int,
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None = None,
) -> str:
    axes = _pooled_axes(x, rank, (kernel_size, stride or kernel_size, padding, 1), ceil_mode)
    counts = tuple(axis.counts(count_include_pad) for axis in axes[-rank:])
    divisors = (divisor_override,) if divisor_override else counts
    return f"assembled_avg_pool({x}, {_geometry(axes)}, {divisors})"


def _max_pool(
    rank: int,
    x: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    dilation: Sizes,
    ceil_mode: bool,
) -> str:
    axes = _pooled_axes(x, rank, (kernel_size, stride or kernel_size, padding, dilation), ceil_mode)
    gaps = f"window_dilation={tuple(axis.dilation for axis in axes)}"
    return f"lax.reduce_window({x}, -np.inf, lax.max, {_geometry(axes)}, {gaps})"


def _adaptive_pool(reduce: str, rank: int, x: Code, output_size: OutputSize) -> str:
    wanted = output_size if isinstance(output_size, Sequence) else [output_size] * rank
    sizes = tuple(new or old for new, old in zip(wanted, x.shape[-rank:], strict=True))
    return f"assembled_adaptive_pool({x}, jnp.{reduce}, {sizes})"


def _biased(product: str, bias: Code | None, rank: int) -> str:
    return product if bias is None else f"{product} + {bias}[:{', None' * rank}]"


def _conv(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes | str,
    dilation: Sizes,
    groups: int,
) -> str:
    rank = x.ndim - 2
    if isinstance(padding, str):
        edges = repr(padding.upper())
    else:
        edges = str(tuple((pad, pad) for pad in per_axis(padding, rank)))
    product = (
        f"lax.conv_general_dilated({x}, {weight}, {per_axis(stride, rank)}, {edges}, "
        f"rhs_dilation={per_axis(dilation, rank)}, feature_group_count={groups})"
    )
    return _biased(product, bias, rank)


def _conv_transpose(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
) -> str:
    """Use a plain convolution of the dilated input, since `lax.conv_transpose` has no groups."""
    rank = x.ndim - 2
    options = stride, padding, output_padding, dilation
    steps, pads, extras, gaps = (per_axis(option, rank) for option in options)
    edges = tuple(
        (gap * (taps - 1) - pad, gap * (taps - 1) - pad + extra)
        for taps, pad, extra, gap in zip(weight.shape[2:], pads, extras, gaps, strict=True)
    )
    product = f"assembled_conv_transpose({x}, {weight}, {steps}, {edges}, {gaps}, {groups})"
    return _biased(product, bias, rank)


TEMPLATES: dict[str, Template] = {
    **{f"conv{rank}d": _conv for rank in (1, 2, 3)},
    **{f"conv_transpose{rank}d": Assembled(_conv_transpose) for rank in (1, 2)},
    **{f"avg_pool{rank}d": Assembled(partial(_avg_pool, rank)) for rank in (1, 2, 3)},
    **{f"max_pool{rank}d": Assembled(partial(_max_pool, rank)) for rank in (1, 2, 3)},
    "adaptive_avg_pool2d": Assembled(partial(_adaptive_pool, "mean", 2)),
    "adaptive_max_pool2d": Assembled(partial(_adaptive_pool, "max", 2)),
    "adaptive_max_pool3d": Assembled(partial(_adaptive_pool, "max", 3)),
}
