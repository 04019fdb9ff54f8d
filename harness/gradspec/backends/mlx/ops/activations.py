"""Activations."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each, per_channel
from gradspec.errors import Unsupported


def _leaky_relu(x: Code, negative_slope: float) -> str:
    if negative_slope > 1:
        # Docs: it is "simply mx.maximum(negative_slope * x, x)".
        raise Unsupported("MLX defines leaky_relu as a maximum, which differs for a slope above 1")
    return f"nn.leaky_relu({x}, {literal(negative_slope)})"


TEMPLATES: dict[str, Template] = {
    **for_each("relu relu6 selu silu softplus softsign mish log_sigmoid hardswish", "nn.{op}({x})"),
    "sigmoid": "mx.sigmoid({x})",
    "leaky_relu": _leaky_relu,
    **for_each("elu celu", "nn.{op}({x}, {alpha})"),
    "gelu": lambda x, approximate: f"nn.gelu{'_approx' * (approximate == 'tanh')}({x})",
    "softmax": "mx.softmax({x}, {axis})",
    **for_each("glu log_softmax softmin", "nn.{op}({x}, {axis})"),
    "hardtanh": "nn.hard_tanh({x}, {min_val}, {max_val})",
    "softshrink": "nn.softshrink({x}, {lambd})",
    "hardshrink": "nn.hard_shrink({x}, {lambd})",
    "prelu": lambda x, weight: f"nn.prelu({x}, {per_channel(x, weight)})",
    "threshold": Assembled("mx.where({x} > {threshold}, {x}, {value})"),
}
