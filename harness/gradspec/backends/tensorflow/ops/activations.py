"""Activations."""

from gradspec.backends.tensorflow.ops.shape import KERAS, reshaped
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each


def _elu(x: Code, alpha: float) -> str:
    return f"tf.nn.elu({x})" if alpha == 1 else f"{KERAS}.elu({x}, {alpha})"


def _hardtanh(x: Code, min_val: float, max_val: float) -> str:
    return f"tf.clip_by_value({x}, {literal(min_val)}, {literal(max_val)})"


def _prelu(x: Code, weight: Code) -> str:
    shape = () if weight.shape in ((), (1,)) else weight.shape + (1,) * (x.ndim - 2)
    return f"tf.where({x} > 0, {x}, {reshaped(weight, shape)} * {x})"


def _rrelu(x: Code, lower: float, upper: float, training: bool) -> str:
    drawn = f"tf.random.uniform({x.shape}, {lower}, {upper}, {x}.dtype)"
    return f"tf.where({x} > 0, {x}, {x} * {drawn if training else (lower + upper) / 2})"


TEMPLATES: dict[str, Template] = {
    **for_each("relu relu6 selu silu softsign", "tf.nn.{op}({x})"),
    **for_each("sigmoid log_sigmoid softplus", "tf.math.{op}({x})"),
    "leaky_relu": "tf.nn.leaky_relu({x}, alpha={negative_slope})",
    "elu": _elu,
    "gelu": lambda x, approximate: f"tf.nn.gelu({x}, approximate={approximate == 'tanh'})",
    **for_each("softmax log_softmax", "tf.nn.{op}({x}, {axis})"),
    "hardtanh": _hardtanh,
    "mish": "tf.keras.activations.mish({x})",
    "celu": KERAS + ".celu({x}, {alpha})",
    "glu": KERAS + ".glu({x}, {axis})",
    "hardsigmoid": KERAS + ".hard_sigmoid({x})",
    "hardswish": KERAS + ".hard_swish({x})",
    "hardshrink": KERAS + ".hard_shrink({x}, {lambd})",
    "softshrink": KERAS + ".soft_shrink({x}, {lambd})",
    "tanhshrink": KERAS + ".tanh_shrink({x})",
    "threshold": KERAS + ".threshold({x}, {threshold}, {value})",
    "prelu": Assembled(_prelu),
    "rrelu": Assembled(_rrelu),
    "softmin": Assembled("tf.nn.softmax(-{x}, {axis})"),
}
