"""Activations."""

from gradspec.codegen.templates import Code, Template, assembled

HELPERS = (
    """\
def assembled_glu(x, axis):
    value, gate = x.chunk(2, axis)
    return value * gate.sigmoid()""",
)

_SAME_NAME = "hardswish mish relu relu6 sigmoid silu softsign"


def _prelu(x: Code, weight: Code) -> str:
    shape = () if weight.shape in ((), (1,)) else (*weight.shape, *[1] * (x.ndim - 2))
    return f"{x}.leaky_relu({weight}.reshape({shape}))"


def _shrink(x: Code, lambd: float, by: float) -> str:
    if not lambd:
        return f"{x} * 1.0"
    return f"({x} > {lambd}).where({x} - {by}, ({x} < {-lambd}).where({x} + {by}, 0.0))"


TEMPLATES: dict[str, Template] = {
    **{op: f"{{x}}.{op}()" for op in _SAME_NAME.split()},
    "leaky_relu": "{x}.leaky_relu({negative_slope})",
    "elu": "{x}.elu({alpha})",
    "celu": "{x}.celu({alpha})",
    # tinygrad's defaults are these constants to five digits.
    "selu": "{x}.selu(alpha=1.6732632423543772, gamma=1.0507009873554805)",
    "gelu": "{x}.gelu({approximate})",
    "softplus": "{x}.softplus({beta})",
    "log_sigmoid": "{x}.logsigmoid()",
    "hardsigmoid": "{x}.hardsigmoid(alpha=1 / 6, beta=0.5)",
    "hardtanh": "{x}.hardtanh({min_val}, {max_val})",
    "softmax": "{x}.softmax({axis})",
    "log_softmax": "{x}.log_softmax({axis})",
    "glu": assembled("assembled_glu({x}, {axis})"),
    "prelu": assembled(_prelu),
    "hardshrink": assembled(lambda x, lambd: _shrink(x, lambd, 0.0)),
    "softshrink": assembled(lambda x, lambd: _shrink(x, lambd, lambd)),
}
