"""The in-place forms of Paddle's ops."""

from typing import Any

from gradspec.codegen.templates import Code, subscripted
from gradspec.codegen.updates import FLAG, METHOD, InPlace, Respelled
from gradspec.errors import Unsupported
from gradspec.program.ir import Node
from gradspec.program.modes import Mode
from gradspec.program.script import Script

COPYING_OPS = ("split", "array_split", "unstack")


def check_updates(script: Script, mode: Mode) -> None:
    steps = (step for function in script.every_function() for step in function.steps)
    is_inside = any(isinstance(step, Node) and step.in_place for step in steps)
    is_program = dict(mode.parts).get("static") == "program"
    if script.has_updates and "static" in mode and (is_inside or is_program):
        # Paddle warns that there `op_` "does not perform inplace operation".
        raise Unsupported("in Paddle's static graphs, an in-place form only returns its result")


def _pow(x: Code, y: Code) -> str:
    if y.plain == y:
        # Paddle's error says that the exponent must be a scalar.
        raise Unsupported("paddle.pow_ takes a number as its exponent")
    return f"{x}.pow_({y.plain})"


def _setitem(x: Code, value: Code, key: Any) -> str:
    return f"{subscripted(x, key)} = {value}"


def _swapaxes(x: Code, axis1: int, axis2: int) -> str:
    axes = list(range(x.ndim))
    axes[axis1], axes[axis2] = axes[axis2], axes[axis1]
    return f"{x}.transpose_({axes})"


def _matrix_transpose(x: Code) -> str:
    axes = [*range(x.ndim - 2), x.ndim - 1, x.ndim - 2]
    return f"{x}.t_()" if x.ndim == 2 else f"{x}.transpose_({axes})"


_METHODS = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh digamma erfinv exp floor i0 lgamma log "
    "log10 log1p log2 logit reciprocal round rsqrt sin sinc sinh sqrt square tan tanh trunc clip "
    "copysign hypot ldexp lerp masked_fill remainder cumprod cumsum tril triu addmm index_add "
    "masked_scatter index_fill index_copy "
    "index_put put_along_axis scatter_add expand_dims flatten permute_dims reshape squeeze"
)
_FUNCTION = Respelled(r"^(\w+\.\w+)\(", r"\1_(")

IN_PLACE: dict[str, InPlace] = {
    **dict.fromkeys(_METHODS.split(), METHOD),
    **dict.fromkeys(["elu", "hardtanh", "leaky_relu", "relu", "softmax"], _FUNCTION),
    **dict.fromkeys(["erf", "expm1"], _FUNCTION),
    **dict.fromkeys(["dropout", "silu"], FLAG),
    **dict.fromkeys(["frac", "multigammaln", "nan_to_num", "polygamma"], METHOD),
    **dict.fromkeys(["gammainc", "gammaincc", "threshold"], _FUNCTION),
    # These take tensors only.
    **{op: f"{{x}}.{op}_({{y}})" for op in ("add", "subtract", "multiply", "divide")},
    "baddbmm": METHOD,
    "pow": _pow,
    "renorm": METHOD,
    "negative": "{x}.neg_()",
    "sigmoid": "{x}.sigmoid_()",
    "stop_gradient": "{x}.detach_()",
    "setitem": _setitem,
    "swapaxes": _swapaxes,
    "diagonal_scatter": "{x}.fill_diagonal_tensor_({source}, {offset}, {axis1}, {axis2})",
    "matrix_transpose": _matrix_transpose,
}
