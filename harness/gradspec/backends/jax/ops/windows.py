"""Convolution and pooling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, per_axis, with_bias
from gradspec.program.dtypes import Shape
from refgrad.ops.windows.general import IDENTITIES, Padding
from refgrad.ops.windows.pools import OutputSize
from refgrad.ops.windows.tables import Sizes
from refgrad.ops.windows.unpooling import unpooled_extent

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
    """\
@jax.jit(static_argnums=(2,))
def assembled_max_unpool(x, indices, extent):
    lead = x.shape[: -len(extent)]
    rows = (*lead, int(np.prod(x.shape[len(lead) :])))
    zeros = jnp.zeros((*lead, int(np.prod(extent))), x.dtype)
    written = jnp.put_along_axis(zeros, indices.reshape(rows), x.reshape(rows), -1, inplace=False)
    return written.reshape(*lead, *extent)""",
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
    return with_bias(product, bias, rank)


def _transposed_edges(
    weight: Code, padding: Sizes, output_padding: Sizes, dilation: Sizes
) -> tuple[tuple[int, int], ...]:
    """Return the padding of the plain convolution that equals a transposed one."""
    options = (per_axis(option, weight.ndim - 2) for option in (padding, output_padding, dilation))
    return tuple(
        (gap * (taps - 1) - pad, gap * (taps - 1) - pad + extra)
        for taps, pad, extra, gap in zip(weight.shape[2:], *options, strict=True)
    )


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
    steps, gaps = per_axis(stride, rank), per_axis(dilation, rank)
    edges = _transposed_edges(weight, padding, output_padding, dilation)
    product = f"assembled_conv_transpose({x}, {weight}, {steps}, {edges}, {gaps}, {groups})"
    return with_bias(product, bias, rank)


def _conv_transpose3d(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    dilation: Sizes,
) -> str:
    edges = _transposed_edges(weight, padding, output_padding, dilation)
    product = (
        f"lax.conv_transpose({x}, {weight}, {per_axis(stride, 3)}, {edges}, "
        f"{per_axis(dilation, 3)}, ('NCDHW', 'OIDHW', 'NCDHW'), transpose_kernel=True)"
    )
    return with_bias(product, bias, 3)


def _im2col(x: Code, kernel_size: Sizes, dilation: Sizes, padding: Sizes, stride: Sizes) -> str:
    *batch, channels, height, width = _pooled_axes(
        x, 2, (kernel_size, stride, padding, dilation), ceil_mode=False
    )
    edges = tuple((pad, pad) for pad in per_axis(padding, 2))
    patches = (
        f"lax.conv_general_dilated_patches({x}{'' if batch else '[None]'}, "
        f"{per_axis(kernel_size, 2)}, {per_axis(stride, 2)}, {edges}, "
        f"rhs_dilation={per_axis(dilation, 2)})"
    )
    matrix = channels.size * height.taps * width.taps, len(height.starts) * len(width.starts)
    return f"{patches}.reshape({(*x.shape[:-3], *matrix)})"


def _max_unpool(
    rank: int,
    x: Code,
    indices: Code,
    kernel_size: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    output_size: Sequence[int] | None,
) -> str:
    extent = unpooled_extent(x.shape[-rank:], kernel_size, stride, padding, output_size)
    return f"assembled_max_unpool({x}, {indices}, {extent})"


def _reduce_window(
    x: Code,
    init_value: Code | None,
    reduce: str,
    window_dimensions: Sizes,
    window_strides: Sizes | None,
    padding: Padding,
    base_dilation: Sizes | None,
    window_dilation: Sizes | None,
    identity_as_array: bool,
) -> str:
    identity = literal(IDENTITIES[reduce])
    start = f"jnp.full((), {identity}, {x}.dtype)" if identity_as_array else init_value or identity
    window, strides, holes, gaps = (
        None if option is None else per_axis(option, x.ndim)
        for option in (window_dimensions, window_strides, base_dilation, window_dilation)
    )
    edges = padding.upper() if isinstance(padding, str) else padding
    options = f"{window}, {strides}, {edges!r}, {holes}, {gaps}"
    return f"lax.reduce_window({x}, {start}, lax.{'add' if reduce == 'sum' else reduce}, {options})"


def _convolve(x: Code, y: Code, mode: str) -> str:
    if x.ndim == 1:
        return f"jnp.convolve({x}, {y}, {mode!r})"
    # In SciPy's convention, "same" keeps the shape of the first input, even if that is the smaller.
    first, second = (y, x) if mode == "same" and x.shape < y.shape else (x, y)
    return f"jax.scipy.signal.convolve({first}, {second}, {mode!r}, 'direct')"


TEMPLATES: dict[str, Template] = {
    **{f"conv{rank}d": _conv for rank in (1, 2, 3)},
    **{f"conv_transpose{rank}d": Assembled(_conv_transpose) for rank in (1, 2)},
    "conv_transpose3d": _conv_transpose3d,
    **{f"avg_pool{rank}d": Assembled(partial(_avg_pool, rank)) for rank in (1, 2, 3)},
    **{f"max_pool{rank}d": Assembled(partial(_max_pool, rank)) for rank in (1, 2, 3)},
    **{f"adaptive_avg_pool{n}d": Assembled(partial(_adaptive_pool, "mean", n)) for n in (1, 2, 3)},
    **{f"adaptive_max_pool{n}d": Assembled(partial(_adaptive_pool, "max", n)) for n in (1, 2, 3)},
    **{f"max_unpool{rank}d": Assembled(partial(_max_unpool, rank)) for rank in (1, 2, 3)},
    "im2col": _im2col,
    "reduce_window": _reduce_window,
    "convolve": _convolve,
}
