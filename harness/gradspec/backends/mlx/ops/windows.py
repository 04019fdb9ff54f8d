"""Convolution and pooling. MLX has the channels last, in the input and in the weight."""

from functools import partial

from gradspec.codegen.templates import Code, Template, per_axis, with_bias
from gradspec.errors import Unsupported
from refgrad.ops.windows.tables import Sizes

HELPERS = (
    """\
def call_with_groups_first(weight, groups):
    by_group = mx.unflatten(weight, 0, (groups, weight.shape[0] // groups))
    return mx.flatten(mx.moveaxis(by_group, 1, -1), 0, 1)""",
)


def on_channels_last(call: str, x: Code, rank: int | None = None) -> str:
    """Put `x` in the braces of `call` with its channels last, and move those of the result back.

    An input with only `rank` further axes gets a batch axis for the call.
    """
    if rank is not None and x.ndim == rank + 1:
        return f"mx.moveaxis({call.replace('{}', f'mx.moveaxis({x}, 0, -1)[None]')}[0], -1, 0)"
    return f"mx.moveaxis({call.replace('{}', f'mx.moveaxis({x}, 1, -1)')}, -1, 1)"


def _sizes(option: Sizes, rank: int) -> Sizes:
    return per_axis(option, rank)[0] if rank == 1 else option


def _convolution(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes | str,
    dilation: Sizes,
    groups: int,
) -> str:
    rank, operands = weight.ndim - 2, f"{{}}, mx.moveaxis({weight}, 1, -1)"
    stride, dilation = _sizes(stride, rank), _sizes(dilation, rank)
    if padding == "same":
        spans = zip(weight.shape[2:], per_axis(dilation, rank), strict=True)
        totals = [(size - 1) * step for size, step in spans]
        sides = [n // 2 for n in totals], [n - n // 2 for n in totals]
        options = f"{stride=}, padding={sides}, kernel_dilation={dilation}, {groups=}"
        call = f"mx.conv_general({operands}, {options})"
    else:
        padding = 0 if isinstance(padding, str) else _sizes(padding, rank)
        call = f"mx.conv{rank}d({operands}, {stride=}, {padding=}, {dilation=}, {groups=})"
    return with_bias(on_channels_last(call, x, rank), bias, rank)


def _transposed(
    x: Code,
    weight: Code,
    bias: Code | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    groups: int,
    dilation: Sizes,
) -> str:
    rank = weight.ndim - 2
    sizes = {
        "stride": stride,
        "padding": padding,
        "dilation": dilation,
        "output_padding": output_padding,
    }
    options = ", ".join(f"{name}={_sizes(option, rank)}" for name, option in sizes.items())
    own = f"mx.moveaxis({weight}, 0, -1)"
    own = own if groups == 1 else f"call_with_groups_first({weight}, {groups})"
    call = f"mx.conv_transpose{rank}d({{}}, {own}, {options}, {groups=})"
    return with_bias(on_channels_last(call, x, rank), bias, rank)


def _pool(
    kind: str, rank: int, x: Code, kernel_size: Sizes, stride: Sizes | None, padding: Sizes
) -> str:
    layer = f"nn.{kind}Pool{rank}d({kernel_size}, {stride=}, {padding=})"
    return on_channels_last(layer + "({})", x, rank)


def _convolve(x: Code, y: Code, mode: str) -> str:
    if x.ndim > 1:
        # Docs: "The discrete convolution of 1D arrays".
        raise Unsupported("mx.convolve takes vectors")
    return f"mx.convolve({x}, {y}, {mode=})"


_RANKS = (1, 2, 3)
TEMPLATES: dict[str, Template] = {
    **{f"conv{rank}d": _convolution for rank in _RANKS},
    **{f"conv_transpose{rank}d": _transposed for rank in _RANKS},
    **{f"max_pool{rank}d": partial(_pool, "Max", rank) for rank in _RANKS},
    **{f"avg_pool{rank}d": partial(_pool, "Avg", rank) for rank in _RANKS},
    "convolve": _convolve,
}
