"""Convolution and pooling."""

from gradspec.backends.templates import Template

_POOL = "{x}, {kernel_size}, {stride}, {padding}"


TEMPLATES: dict[str, Template] = {
    "conv2d": "F.conv2d({x}, {weight}, {bias}, {stride}, {padding}, {dilation}, {groups})",
    "avg_pool2d": f"F.avg_pool2d({_POOL}, {{ceil_mode}}, {{count_include_pad}})",
    "max_pool2d": f"F.max_pool2d({_POOL}, {{dilation}}, {{ceil_mode}})",
}
