"""Activations."""

from gradspec.codegen.templates import Assembled, Code, Template, for_each, per_channel

HELPERS = (
    """\
def assembled_glu(x, axis):
    value, gate = x.chunk(2, axis)
    return value * gate.sigmoid()""",
)


def _shrink(x: Code, lambd: float, by: float) -> str:
    if not lambd:
        return f"{x} * 1.0"
    return f"({x} > {lambd}).where({x} - {by}, ({x} < {-lambd}).where({x} + {by}, 0.0))"


TEMPLATES: dict[str, Template] = {
    **for_each("hardswish mish relu relu6 sigmoid silu softsign", "{x}.{op}()"),
    "leaky_relu": "{x}.leaky_relu({negative_slope})",
    **for_each("elu celu", "{x}.{op}({alpha})"),
    # tinygrad's defaults are these constants to five digits.
    "selu": "{x}.selu(alpha=1.6732632423543772, gamma=1.0507009873554805)",
    "gelu": "{x}.gelu({approximate})",
    "softplus": "{x}.softplus({beta})",
    "log_sigmoid": "{x}.logsigmoid()",
    "hardsigmoid": "{x}.hardsigmoid(alpha=1 / 6, beta=0.5)",
    "hardtanh": "{x}.hardtanh({min_val}, {max_val})",
    **for_each("softmax log_softmax", "{x}.{op}({axis})"),
    "glu": Assembled("assembled_glu({x}, {axis})"),
    "prelu": Assembled(lambda x, weight: f"{x}.leaky_relu({per_channel(x, weight)})"),
    "hardshrink": Assembled(lambda x, lambd: _shrink(x, lambd, 0.0)),
    "softshrink": Assembled(lambda x, lambd: _shrink(x, lambd, lambd)),
    "softmin": "{x}.softmin({axis})",
    "threshold": Assembled("({x} > {threshold}).where({x}, {value})"),
}
