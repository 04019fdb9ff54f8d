"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each, horner
from gradspec.errors import Unsupported


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min is None and max is None:
        # The docs let `min` "or" `max` be None, and PyTorch's error asks for one of them.
        raise Unsupported("torch.clamp needs a bound")
    return f"torch.clamp({x}, {min}, {max})"


def _betaln(a: Code, b: Code) -> str:
    # The log-gammas cancel. Float64 bears that up to 1e8, where Stirling's formula takes over.
    far = "hi.clamp(min=1e8)"  # The side not taken must stay finite.
    stirling = f"(hi - 0.5) * (lo / {far}).log1p() + lo * (({far} + lo).log() - 1)"
    rise = f"torch.where(hi > 1e8, {stirling}, (hi + lo).lgamma() - hi.lgamma())"
    sides = f"torch.where({a} < {b}, {a}, {b}).double(), torch.where({a} < {b}, {b}, {a}).double()"
    return f"(lambda lo, hi: lo.lgamma() - {rise})({sides}).to(({a} + {b}).dtype)"


def _interp(x: Code, xp: Code, fp: Code, left: Code | None, right: Code | None) -> str:
    if xp.shape == (1,):
        raise Unsupported("interp is assembled for two points or more")
    end = f"torch.searchsorted(at, {x}.contiguous()).clamp(1, {xp.shape[0] - 1})"
    share = f"({x}.clamp(at[0], at[-1]) - at.take(i - 1)) / (at.take(i) - at.take(i - 1))"
    line = f"torch.lerp({fp}.take(order.take(i - 1)), {fp}.take(order.take(i)), {share})"
    # Beyond the ends, `clamp` alone would give the end point two large gradients that cancel.
    below, above = left or f"{fp}.take(order[0])", right or f"{fp}.take(order[-1])"
    line = f"torch.where({x} < at[0], {below}, torch.where({x} > at[-1], {above}, {line}))"
    return f"(lambda at, order: (lambda i: {line})({end}))(*{xp}.sort())"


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
    **for_each("deg2rad frac rad2deg", "torch.{op}({x})"),
    **for_each("entr erfcx i0e i1e log_ndtr ndtr ndtri", "torch.special.{op}({x})"),
    **for_each("addcdiv addcmul", "torch.{op}({x}, {tensor1}, {tensor2}, value={value})"),
    "logaddexp2": "torch.logaddexp2({x}, {y})",
    "nan_to_num": "torch.nan_to_num({x}, {nan}, {posinf}, {neginf})",
    "polygamma": "torch.polygamma({n}, {x})",
    "multigammaln": "torch.mvlgamma({x}, {p})",
    "gammainc": "torch.igamma({a}, {x})",
    "gammaincc": "torch.igammac({a}, {x})",
    "betaln": Assembled(_betaln),
    "cbrt": Assembled("{x}.sign() * {x}.abs() ** (1 / 3)"),
    "interp": Assembled(_interp),
    "polyval": Assembled(horner),
}
