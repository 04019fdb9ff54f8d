"""Convolution and pooling."""

from gradspec.codegen.templates import Template, for_each

_CONVOLUTION = "F.{op}({x}, {weight}, {bias}, {stride}, {padding}, "
_POOL = "F.{op}({x}, {kernel_size}, {stride}, {padding}, "
_AVERAGE = _POOL + "{ceil_mode}, {count_include_pad}"
_TRANSPOSED = _CONVOLUTION + "{output_padding}, {groups}, {dilation})"
_ADAPTIVE = "F.{op}({x}, {output_size})"

TEMPLATES: dict[str, Template] = {
    **for_each("conv1d conv2d conv3d", _CONVOLUTION + "{dilation}, {groups})"),
    **for_each("conv_transpose1d conv_transpose2d", _TRANSPOSED),
    **for_each("avg_pool1d", _AVERAGE + ")"),
    **for_each("avg_pool2d avg_pool3d", _AVERAGE + ", {divisor_override})"),
    **for_each("max_pool1d max_pool2d max_pool3d", _POOL + "{dilation}, {ceil_mode})"),
    **for_each("adaptive_avg_pool2d adaptive_max_pool2d adaptive_max_pool3d", _ADAPTIVE),
}
