"""Elementwise ops."""

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if any(bound is not None and bound.ndim for bound in (min, max)):
        raise Unsupported("paddle.clip takes bounds of rank 0 only")
    return f"paddle.clip({x}, {min and min.plain}, {max and max.plain})"


_SAME_NAME = (
    "abs cos erf exp expm1 floor log log1p negative reciprocal rsqrt sign sin sqrt square tanh"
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
    **{op: f"paddle.{op}({{x}})" for op in _SAME_NAME.split()},
    **{op: f"{{x.plain}} {symbol} {{y.plain}}" for op, symbol in _OPERATORS.items()},
    "relu": "F.relu({x})",
    "sigmoid": "F.sigmoid({x})",
    "atan2": "paddle.atan2({x}, {y})",
    "logaddexp": "paddle.logaddexp({x}, {y})",
    "maximum": "paddle.maximum({x}, {y})",
    "minimum": "paddle.minimum({x}, {y})",
    "clip": _clip,
    "where": "paddle.where({condition}, {x}, {y})",
    "stop_gradient": "{x}.detach()",
}
