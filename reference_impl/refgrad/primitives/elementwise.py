"""Elementwise primitives. Operands have one shape, except that constants may be scalars."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.core import Arithmetic, Array, OnComplex, Primitive, is_complex, is_float
from refgrad.primitives.parts import real_part
from refgrad.primitives.structure import stretch
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Operand, Tensor, apply, as_tensor


class Elementwise(Primitive):
    """An elementwise primitive. Calling it promotes and broadcasts the operands."""

    def __call__(self, *operands: Operand, **params: Any) -> Tensor:
        tensors = self._promoted([as_tensor(operand) for operand in operands])
        shapes = {x.shape for x in tensors if x.shape or x.requires_grad}
        if len(shapes) > 1:
            shape = np.broadcast_shapes(*shapes)
            tensors = [stretch(x, shape) if x.shape or x.requires_grad else x for x in tensors]
        form = COMPLEX_FORMS.get(self, self) if is_complex(tensors[-1].dtype) else self
        return apply(form, *tensors, **params)

    def _promoted(self, tensors: list[Tensor]) -> list[Tensor]:
        """Convert integers explicitly: the dtype rule does not know how NumPy would promote."""
        dtypes = [x.dtype for x, rule in zip(tensors, self.rules, strict=True) if rule]
        floats = [*map(is_float, dtypes)]
        complexes = [*filter(is_complex, dtypes)]
        if all(floats) and len(complexes) in (0, len(dtypes)):
            return tensors
        exact = self in (add, multiply, where) and not any(floats)
        dtype = np.result_type(*dtypes) if exact else complexes[0] if complexes else np.float64
        return [convert(x, dtype) if r else x for x, r in zip(tensors, self.rules, strict=True)]


COMPLEX_FORMS: dict[Elementwise, Elementwise] = {}
"""The primitives that replace others on complex operands. `holomorphic.py` fills it."""
_HOLOMORPHIC: Any = {"on_complex": OnComplex.HOLOMORPHIC}
_OWN_RULES: Any = {"on_complex": OnComplex.OWN_RULES}


def elementwise(
    name: str,
    value: Callable[..., Any],
    *vjp: Callable[..., Any] | None,
    linear: Sequence[tuple[int, ...]] = (),
    arithmetic: Arithmetic = Arithmetic.ROUNDS,
    **traits: Any,
) -> Elementwise:
    layout = subscripts("," * (len(vjp) - 1) + "->", *linear)
    return Elementwise(
        name, value, vjp, layout, arithmetic, lambda *shapes, **_: max(shapes, key=len), **traits
    )


def _decision(name: str, value: Callable[..., Any], **traits: Any) -> Elementwise:
    return elementwise(
        name, value, None, None, arithmetic=Arithmetic.DECIDES, dtype=lambda: np.bool_, **traits
    )


def _pole_at_zero(x: Array) -> list[Any]:
    return [np.abs(x)]


def _saturating(x: Array) -> list[Any]:
    return [np.maximum(4, np.abs(x) / 2)]


def _pow_base_vjp(g: Tensor, x: Tensor, y: Tensor) -> Tensor:
    # 0 ** 0 is flat in the base, but y * x ** (y - 1) would give 0 * inf there.
    flat = where(equal(y, 0), equal(x, 0), False)
    # A negative base needs a whole exponent, so a simulated rounding of y - 1 would give NaN.
    lowered = where(greater(0, x), decrement(y), y - 1)
    return g * y * power(where(flat, 1, x), lowered)


def _pow_exponent_vjp(g: Tensor, x: Tensor, y: Tensor, out: Tensor) -> Tensor:
    # 0 ** y is flat for y > 0, but out * log(x) would give 0 * inf there.
    flat = where(greater(y, 0), equal(x, 0), False)
    return g * out * log(where(flat, 1, x))


def _erfc(x: Array) -> Any:
    # SciPy rounds x * x under the exponential. The square of a float32 is exact.
    near = np.clip(x, 1, 30)
    head = near.astype(np.float32).astype(x.dtype)
    tail = scipy.special.erfcx(near) * np.exp((head - near) * (head + near)) * np.exp(-head * head)
    return np.where(x > 1, tail, scipy.special.erfc(x))


def _lead(x: Tensor, y: Tensor) -> Tensor:
    """Return `x - y`, or 0 if both are -inf: a slope of NaN would spoil a cotangent of 0."""
    return where(where(equal(x, -np.inf), equal(y, -np.inf), False), 0.0, x - y)


def _atan2_slope(numerator: Tensor, y: Tensor, x: Tensor) -> Tensor:
    radius = hypot(y, x)
    return numerator / radius / radius


add = elementwise(
    "add", lambda x, y: x + y, lambda g: g, lambda g: g, linear=[(0, 1)], **_OWN_RULES
)
subtract = elementwise(
    "subtract", lambda x, y: x - y, lambda g: g, lambda g: -g, linear=[(0, 1)], **_OWN_RULES
)
multiply = elementwise(
    "multiply",
    lambda x, y: x * y,
    lambda g, y: g * y,
    lambda g, x: g * x,
    linear=[(0,), (1,)],
    **_HOLOMORPHIC,
)
divide = elementwise(
    "divide",
    lambda x, y: x / y,
    lambda g, y: g / y,
    lambda g, y, out: -g * out / y,
    linear=[(0,)],
    reach=lambda x, y: [None, np.abs(y)],
    **_HOLOMORPHIC,
)
power: Elementwise = elementwise(
    "power",
    lambda x, y: np.power(x, y),
    _pow_base_vjp,
    _pow_exponent_vjp,
    reach=lambda x, y: [
        np.where((y >= 0) & (y == np.round(y)), np.inf, np.abs(x)),
        np.where(x < 0, 0, 4),
    ],
)
decrement = elementwise(
    "decrement", lambda x: x - 1, lambda g: g, arithmetic=Arithmetic.MOVES, **_OWN_RULES
)
exp = elementwise(
    "exp", lambda x: np.exp(x), lambda g, out: g * out, reach=lambda x: [np.maximum(4, -x / 2)]
)
# out + 1 would lose every digit for very negative x.
expm1 = elementwise("expm1", lambda x: np.expm1(x), lambda g, x: g * exp(x), reach=exp.reach)
log: Elementwise = elementwise("log", lambda x: np.log(x), lambda g, x: g / x, reach=_pole_at_zero)
log1p = elementwise(
    "log1p", lambda x: np.log1p(x), lambda g, x: g / (1 + x), reach=lambda x: [np.abs(1 + x)]
)
sqrt = elementwise("sqrt", lambda x: np.sqrt(x), lambda g, out: g / (2 * out), reach=_pole_at_zero)
sin = elementwise("sin", lambda x: np.sin(x), lambda g, x: g * cos(x), reach=lambda x: [4])
cos: Elementwise = elementwise(
    "cos", lambda x: np.cos(x), lambda g, x: -g * sin(x), reach=lambda x: [4]
)
# out * (1 - out) and 1 - out ** 2 would cancel in the tails.
sigmoid = elementwise(
    "sigmoid",
    lambda x: scipy.special.expit(x),
    lambda g, x: g * _sigmoid_slope(x),
    reach=_saturating,
)
tanh: Elementwise = elementwise(
    "tanh", lambda x: np.tanh(x), lambda g, x: g * (4 * _sigmoid_slope(2 * x)), reach=_saturating
)
# A primitive, because the two terms of the product rule would cancel near 0.
_sigmoid_slope: Elementwise = elementwise(
    "sigmoid_slope",
    lambda x: scipy.special.expit(x) * scipy.special.expit(-x),
    lambda g, x, out: -g * out * tanh(x / 2),
    reach=_saturating,
)
erf = elementwise(
    "erf",
    lambda x: scipy.special.erf(x),
    lambda g, x: g * exp(-x * x) * (2 / math.sqrt(math.pi)),
    reach=_saturating,
)
erfc = elementwise(
    "erfc",
    _erfc,
    lambda g, x: g * exp(-x * x) * (-2 / math.sqrt(math.pi)),
    reach=_saturating,
)
# A primitive, because the `maximum` in its stable formula would leak a kink at x = y.
logaddexp = elementwise(
    "logaddexp",
    lambda x, y: np.logaddexp(x, y),
    lambda g, x, y: g * sigmoid(_lead(x, y)),
    lambda g, x, y: g * sigmoid(_lead(y, x)),
)
hypot = elementwise(
    "hypot",
    lambda x, y: np.hypot(x, y),
    lambda g, x, out: g * (x / out),
    lambda g, y, out: g * (y / out),
)
atan2 = elementwise(
    "atan2",
    lambda y, x: np.arctan2(y, x),
    lambda g, y, x: g * _atan2_slope(x, y, x),
    lambda g, y, x: -g * _atan2_slope(y, y, x),
    # It jumps across the negative x axis.
    reach=lambda y, x: [np.where(x < 0, np.abs(y), np.hypot(x, y)), np.hypot(x, y)],
)

where: Elementwise = elementwise(
    "where",
    lambda condition, x, y: np.where(condition, x, y),
    None,
    lambda g, condition: where(condition, g, 0),
    lambda g, condition: where(condition, 0, g),
    linear=[(1, 2)],
    **_OWN_RULES,
    arithmetic=Arithmetic.MOVES,
)
stop_gradient = elementwise(
    "stop_gradient", lambda x: x, None, linear=[(0,)], arithmetic=Arithmetic.MOVES, **_OWN_RULES
)
floor = elementwise("floor", lambda x: np.floor(x), None, arithmetic=Arithmetic.DECIDES)
greater = _decision("greater", lambda x, y: x > y)
equal = _decision("equal", lambda x, y: x == y, **_OWN_RULES)
greater_equal = _decision("greater_equal", lambda x, y: x >= y)

# Not marked linear: rounding the terms of a sum can lose what they cancel to.
_convert = elementwise(
    "convert",
    lambda x, source, dtype: x.astype(dtype),
    lambda g, source: convert(g if is_complex(source) else real_part(g), source),
    **_OWN_RULES,
    arithmetic=Arithmetic.MOVES,
    dtype=lambda source, dtype: dtype,
)


def convert(x: Tensor, dtype: Any) -> Tensor:
    if x.dtype == dtype:
        return x
    if is_complex(x.dtype) and not is_complex(np.dtype(dtype)):
        raise ValueError(f"{np.dtype(dtype)} cannot hold complex numbers")
    return apply(_convert, x, source=x.dtype, dtype=np.dtype(dtype))


def widest(x: Tensor, *others: Tensor) -> Tensor:
    """Convert `x` to float64, or to complex128 if it or one of the others is complex."""
    has_complex = any(is_complex(each.dtype) for each in (x, *others))
    return convert(x, np.complex128 if has_complex else np.float64)


_UNDEFINED_SLOPE = elementwise(
    "undefined_slope",
    lambda mask, x: np.broadcast_arrays(mask, x)[1],
    None,
    lambda g, mask: g * where(mask, np.nan, 1),
    arithmetic=Arithmetic.MOVES,
    **_OWN_RULES,
)


def without_slope(x: Tensor, mask: Tensor) -> Tensor:
    """Return `x`, with a gradient of NaN where the mask is true."""
    return _UNDEFINED_SLOPE(mask, x)
