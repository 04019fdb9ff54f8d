"""Convolution and pooling."""

from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.backends.templates import Code, Template, assembled
from gradspec.program.dtypes import Shape
from refgrad.ops.windows import Sizes

HELPERS = (
    """\
@jax.jit(static_argnums=(1, 2, 3, 4))
def assembled_avg_pool(x, window, strides, padding, counts):
    sums = lax.reduce_window(assembled_wide(x), 0.0, lax.add, window, strides, padding)
    divisor = np.ones(())
    for along_axis in counts:
        divisor = np.multiply.outer(divisor, along_axis)
    return (sums / divisor.astype(sums.dtype)).astype(x.dtype)""",
)


def per_axis(value: Sizes, rank: int) -> Shape:
    return tuple(value) if isinstance(value, Sequence) else (value,) * rank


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
        margin = self.padding * with_padding
        return tuple(min(s + self.span, self.size + margin) - max(s, -margin) for s in self.starts)


def _pooled_axes(
    x: Code,
    rank: int,
    kernel: Sizes,
    stride: Sizes | None,
    padding: Sizes,
    dilation: Sizes,
    ceil_mode: bool,
) -> list[_Axis]:
    options = (kernel, kernel if stride is None else stride, padding, dilation)
    settings = zip(x.shape[-rank:], *(per_axis(option, rank) for option in options), strict=True)
    pooled = [_Axis(size, k, s, p, d, ceil_mode) for size, k, s, p, d in settings]
    return [*map(_Axis, x.shape[:-rank]), *pooled]


def _geometry(axes: Sequence[_Axis]) -> str:
    columns = zip(*((axis.taps, axis.stride, axis.edges) for axis in axes), strict=True)
    return ", ".join(map(str, columns))


def _avg_pool(rank: int) -> Template:
    def template(
        x: Code,
        kernel_size: Sizes,
        stride: Sizes | None,
        padding: Sizes,
        ceil_mode: bool,
        count_include_pad: bool,
    ) -> str:
        axes = _pooled_axes(x, rank, kernel_size, stride, padding, 1, ceil_mode)
        counts = tuple(axis.counts(count_include_pad) for axis in axes[-rank:])
        return f"assembled_avg_pool({x}, {_geometry(axes)}, {counts})"

    return assembled(template)


def _max_pool(rank: int) -> Template:
    def template(
        x: Code,
        kernel_size: Sizes,
        stride: Sizes | None,
        padding: Sizes,
        dilation: Sizes,
        ceil_mode: bool,
    ) -> str:
        axes = _pooled_axes(x, rank, kernel_size, stride, padding, dilation, ceil_mode)
        gaps = f"window_dilation={tuple(axis.dilation for axis in axes)}"
        return f"lax.reduce_window({x}, -np.inf, lax.max, {_geometry(axes)}, {gaps})"

    return assembled(template)


def _conv(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    dilation: Sizes,
    groups: int,
) -> str:
    rank = x.ndim - 2
    edges = tuple((pad, pad) for pad in per_axis(padding, rank))
    product = (
        f"lax.conv_general_dilated({x}, {weight}, {per_axis(stride, rank)}, {edges}, "
        f"rhs_dilation={per_axis(dilation, rank)}, feature_group_count={groups})"
    )
    return product if bias is None else f"{product} + {bias}[:{', None' * rank}]"


TEMPLATES: dict[str, Template] = {
    "conv2d": _conv,
    "avg_pool2d": _avg_pool(2),
    "max_pool2d": _max_pool(2),
}
