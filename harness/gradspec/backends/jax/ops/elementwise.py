"""Elementwise ops."""

from gradspec.backends.templates import Template

_UNARY = "abs cos exp expm1 floor log log1p negative reciprocal sign sin sqrt square tanh"
_BINARY = "atan2 logaddexp maximum minimum"
_SPECIAL = "erf erfc"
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
    **{op: f"jnp.{op}({{x}})" for op in _UNARY.split()},
    **{op: f"jnp.{op}({{x}}, {{y}})" for op in _BINARY.split()},
    **{op: f"jax.scipy.special.{op}({{x}})" for op in _SPECIAL.split()},
    **{op: f"{{x.plain}} {symbol} {{y.plain}}" for op, symbol in _OPERATORS.items()},
    "rsqrt": "lax.rsqrt({x})",
    "clip": "jnp.clip({x}, {min}, {max})",
    "where": "jnp.where({condition}, {x}, {y})",
    "stop_gradient": "lax.stop_gradient({x})",
}
