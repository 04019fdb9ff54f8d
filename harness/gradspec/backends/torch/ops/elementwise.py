"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Code, Template, for_each
from gradspec.errors import Unsupported


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min is None and max is None:
        # The docs let `min` "or" `max` be None, and PyTorch's error asks for one of them.
        raise Unsupported("torch.clamp needs a bound")
    return f"torch.clamp({x}, {min}, {max})"


_SAME_NAME = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfc erfinv exp exp2 expm1 "
    "floor i0 lgamma log log10 log1p log2 negative reciprocal round rsqrt sin "
    "sinc sinh sqrt square tan tanh trunc"
)
_SAME_NAME_BINARY = "atan2 copysign fmax fmin fmod hypot logaddexp maximum minimum remainder xlogy"


TEMPLATES: dict[str, Template] = {
    "sign": lambda x: f"torch.{'sgn' if x.is_complex else 'sign'}({x})",
    **for_each(_SAME_NAME, "torch.{op}({x})"),
    **OPERATORS,
    **for_each(_SAME_NAME_BINARY, "torch.{op}({x}, {y})"),
    "i1": "torch.special.i1({x})",
    "xlog1py": "torch.special.xlog1py({x}, {y})",
    "logit": "torch.logit({x}, {eps})",
    "ldexp": "torch.ldexp({x}, {exponent})",
    "lerp": "torch.lerp({x}, {y}, {weight})",
    "masked_fill": "torch.masked_fill({x}, {mask}, {value})",
    "clip": _clip,
    "where": "torch.where({condition}, {x}, {y})",
    "stop_gradient": "{x}.detach()",
}
