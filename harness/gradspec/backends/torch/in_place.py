"""The in-place forms of PyTorch's ops."""

from collections.abc import Sequence
from typing import Any

from gradspec.codegen.templates import Code, subscripted
from gradspec.codegen.updates import FLAG, METHOD, InPlace, Respelled

GUARDS = (
    "modified by an inplace operation",
    "(is a view|view was created in no_grad mode) and is being modified inplace",
    r"derivative for 'inplace version of \w+' is not implemented",
    "another view of its base has been modified inplace",
    "more than one element of the written-to tensor refers to a single memory location",
    "aliased inputs that are mutated in the graph, but at least one input",
    "as_strided not supported with DTensor",
    r"vmap: \w+.* is not possible because there exists a Tensor",
)
"""The errors with which PyTorch refuses an update, and says why."""


def _permute(x: Code, axes: Sequence[int]) -> str:
    if x.ndim == 2 and axes[0] % 2:
        return f"{x}.t_()"
    order, swaps = list(range(x.ndim)), ""
    for place, axis in enumerate(axes):
        if (found := order.index(axis % x.ndim)) != place:
            order[place], order[found] = order[found], order[place]
            swaps += f".transpose_({place}, {found})"
    return f"{x}{swaps or '.transpose_(0, 0)'}"


def _setitem(x: Code, value: Code, key: Any) -> str:
    is_whole = key is ... and value.shape == x.shape
    return f"{x}.copy_({value})" if is_whole else f"{subscripted(x, key)} = {value}"


_METHODS = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfc erfinv exp exp2 expm1 "
    "floor i0 lgamma log log10 log1p log2 logit negative reciprocal round rsqrt sigmoid sign sin "
    "sinc sinh sqrt square tan tanh trunc atan2 clip copysign fmod hypot ldexp lerp masked_fill "
    "remainder xlogy cumprod cumsum tril triu addmm index_add index_put put_along_axis scatter_add "
    "swapaxes masked_scatter index_fill index_copy index_reduce put "
    "scatter_reduce expand_dims squeeze"
)
_FLAGGED = "celu dropout elu hardsigmoid hardswish hardtanh leaky_relu mish relu6 rrelu selu silu"
_ARITHMETIC = {"add": "add", "subtract": "sub", "multiply": "mul", "divide": "div", "pow": "pow"}
_FLAG_IN_F = Respelled(r"^(F\..*)\)$", r"\1, inplace=True)")

IN_PLACE: dict[str, InPlace] = {
    **dict.fromkeys(_METHODS.split(), METHOD),
    **dict.fromkeys(_FLAGGED.split(), FLAG),
    **{op: f"{{x}}.{method}_({{y.plain}})" for op, method in _ARITHMETIC.items()},
    **dict.fromkeys(["addcdiv", "addcmul", "deg2rad", "frac", "nan_to_num", "rad2deg"], METHOD),
    **dict.fromkeys(["gammainc", "gammaincc", "multigammaln"], METHOD),
    "polygamma": "{x}.polygamma_({n})",
    "threshold": FLAG,
    **dict.fromkeys(["alpha_dropout", "channel_dropout"], _FLAG_IN_F),
    "renorm": METHOD,
    **dict.fromkeys(["addmv", "addr", "baddbmm"], METHOD),
    "relu": "F.relu({x}, inplace=True)",
    "stop_gradient": "{x}.detach_()",
    "setitem": _setitem,
    "permute_dims": _permute,
    "matrix_transpose": "{x}.transpose_(-2, -1)",
}
