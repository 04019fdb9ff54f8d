"""Convolution and pooling."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each
from gradspec.errors import Unsupported
from refgrad.ops.windows.general import IDENTITIES, Padding, convolution_padding, window_axes
from refgrad.ops.windows.tables import Sizes

_REDUCTIONS = {"sum": ("sum", "add"), "max": ("amax", "maximum"), "min": ("amin", "minimum")}
"""The method that reduces a window, and the one that combines that with the initial value."""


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
    options = window_dimensions, window_strides, padding, base_dilation, window_dilation
    axes, identity = window_axes(x.shape, *options), literal(IDENTITIES[reduce])
    if not all(axis.count for axis in axes):
        raise Unsupported("Tensor.unfold needs room for one window")
    source, shape = str(x), list(x.shape)
    for index, axis in enumerate(axes):
        if axis.dilated_size > axis.size:
            shape[index] = axis.dilated_size
            holes = f"{x}.new_full({tuple(shape)}, {identity})"
            source = f"{holes}.slice_scatter({source}, {index}, step={axis.base_dilation})"
    if any(widths := tuple(n for axis in axes[::-1] for n in (axis.before, axis.after))):
        source = f"F.pad({source}, {widths}, value={identity})"
    for index, axis in enumerate(axes):
        source += f".unfold({index}, {axis.span}, {axis.stride})"
        source += f"[..., ::{axis.dilation}]" if axis.dilation > 1 else ""
    within, combine = _REDUCTIONS[reduce]
    source += f".{within}({tuple(range(-x.ndim, 0))})"
    start = f"{x}.new_full((), {identity})" if identity_as_array else init_value
    return f"{source}.{combine}({start})" if start else source


def _convolve(x: Code, y: Code, mode: str) -> str:
    if x.ndim > 3:
        raise Unsupported("PyTorch convolves along at most 3 axes")
    signal, kernel = (x, y) if x.shape >= y.shape else (y, x)
    widths = tuple(n for taps in kernel.shape[::-1] for n in convolution_padding(mode, taps))
    flipped = f"{kernel}.flip({tuple(range(x.ndim))})"
    return f"F.conv{x.ndim}d(F.pad({signal}, {widths})[None, None], {flipped}[None, None])[0, 0]"


_CONVOLUTION = "F.{op}({x}, {weight}, {bias}, {stride}, {padding}, "
_POOL = "F.{op}({x}, {kernel_size}, {stride}, {padding}, "
_AVERAGE = _POOL + "{ceil_mode}, {count_include_pad}"
_TRANSPOSED = _CONVOLUTION + "{output_padding}, {groups}, {dilation})"
_ADAPTIVE = "F.{op}({x}, {output_size})"
_COLUMNS = "{kernel_size}, {dilation}, {padding}, {stride}"
_UNPOOL = "F.{op}({x}, {indices}, {kernel_size}, {stride}, {padding}, {output_size})"

TEMPLATES: dict[str, Template] = {
    **for_each("conv1d conv2d conv3d", _CONVOLUTION + "{dilation}, {groups})"),
    **for_each("conv_transpose1d conv_transpose2d conv_transpose3d", _TRANSPOSED),
    **for_each("avg_pool1d", _AVERAGE + ")"),
    **for_each("avg_pool2d avg_pool3d", _AVERAGE + ", {divisor_override})"),
    **for_each("max_pool1d max_pool2d max_pool3d", _POOL + "{dilation}, {ceil_mode})"),
    **for_each("adaptive_avg_pool1d adaptive_avg_pool2d adaptive_avg_pool3d", _ADAPTIVE),
    **for_each("adaptive_max_pool1d adaptive_max_pool2d adaptive_max_pool3d", _ADAPTIVE),
    **for_each("max_unpool1d max_unpool2d max_unpool3d", _UNPOOL),
    "lp_pool2d": "F.lp_pool2d({x}, {norm_type}, {kernel_size}, {stride}, {ceil_mode})",
    "im2col": "F.unfold({x}, " + _COLUMNS + ")",
    "col2im": "F.fold({x}, {output_size}, " + _COLUMNS + ")",
    "reduce_window": Assembled(_reduce_window),
    "convolve": Assembled(_convolve),
}
