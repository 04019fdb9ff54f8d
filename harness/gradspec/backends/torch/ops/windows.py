"""Convolution and pooling."""

from gradspec.codegen.templates import Template

_CONVOLUTION = "{x}, {weight}, {bias}, {stride}, {padding}"
_POOL = "{x}, {kernel_size}, {stride}, {padding}"
_AVERAGE = f"{_POOL}, {{ceil_mode}}, {{count_include_pad}}"


TEMPLATES: dict[str, Template] = {
    **{
        name: f"F.{name}({_CONVOLUTION}, {{dilation}}, {{groups}})"
        for name in ("conv1d", "conv2d", "conv3d")
    },
    **{
        name: f"F.{name}({_CONVOLUTION}, {{output_padding}}, {{groups}}, {{dilation}})"
        for name in ("conv_transpose1d", "conv_transpose2d")
    },
    "avg_pool1d": f"F.avg_pool1d({_AVERAGE})",
    "avg_pool2d": f"F.avg_pool2d({_AVERAGE}, {{divisor_override}})",
    "avg_pool3d": f"F.avg_pool3d({_AVERAGE}, {{divisor_override}})",
    **{
        name: f"F.{name}({_POOL}, {{dilation}}, {{ceil_mode}})"
        for name in ("max_pool1d", "max_pool2d", "max_pool3d")
    },
    **{
        name: f"F.{name}({{x}}, {{output_size}})"
        for name in ("adaptive_avg_pool2d", "adaptive_max_pool2d", "adaptive_max_pool3d")
    },
}
