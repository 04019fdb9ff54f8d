"""Elementwise ops."""

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min is None and max is None:
        raise Unsupported("torch.clamp needs a bound")
    return f"torch.clamp({x}, {min}, {max})"


_SAME_NAME = (
    "abs cos erf erfc exp expm1 floor log log1p negative reciprocal relu rsqrt sigmoid sign sin "
    "sqrt square tanh"
)


_OPERATORS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "pow": "**",
    "greater": ">",
    "greater_equal": ">=",
    "less": "<",
    "less_equal": "<=",
    "equal": "==",
    "not_equal": "!=",
}


TEMPLATES: dict[str, Template] = {
    **{op: f"torch.{op}({{x}})" for op in _SAME_NAME.split()},
    **{op: f"{{x.plain}} {symbol} {{y.plain}}" for op, symbol in _OPERATORS.items()},
    "atan2": "torch.atan2({x}, {y})",
    "logaddexp": "torch.logaddexp({x}, {y})",
    "maximum": "torch.maximum({x}, {y})",
    "minimum": "torch.minimum({x}, {y})",
    "clip": _clip,
    "where": "torch.where({condition}, {x}, {y})",
    "stop_gradient": "{x}.detach()",
}
