"""Reductions and scans."""

from functools import partial

from gradspec.backends.tensorflow.ops.complex import as_real
from gradspec.backends.tensorflow.ops.shape import KERAS, NUMPY, from_last, to_last
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, every_axis, for_each
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes

_OVER_AXES = "{x}, {axis}, keepdims={keepdims}"


def _var(x: Code, axis: Axes, correction: float, keepdims: bool) -> str:
    if not correction:
        return f"tf.math.reduce_variance({x}, {axis}, keepdims={keepdims})"
    if correction != int(correction):
        raise Unsupported(f"{NUMPY}.var takes an integer as ddof")
    return f"{NUMPY}.var({x}, {axis}, ddof={int(correction)}, keepdims={keepdims})"


def _var_mean(x: Code, axis: Axes, keepdims: bool) -> str:
    if x.is_complex:
        raise Unsupported("tf.nn.moments documents no variance of complex numbers")
    axes = [axis] if isinstance(axis, int) else every_axis(x, axis)
    return f"tf.nn.moments({x}, {axes}, keepdims={keepdims})[::-1]"


def _vector_norm(x: Code, axis: Axes, keepdims: bool, ord: float) -> str:
    if not (axis is None or isinstance(axis, int)):
        if len(axis) != 1:
            # Docs: two axes hold a matrix.
            raise Unsupported("tf.norm takes the vector norm of one axis, or of all")
        axis = axis[0]
    if ord <= 0 and axis is None:
        raise Unsupported("tf.norm takes a positive order")
    function = "tf.norm" if ord > 0 else f"{KERAS}.norm"
    return as_real(f"{function}({x}, {literal(ord)}, axis={axis}, keepdims={keepdims})", x)


def _median(prefix: str, x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    if interpolation == "midpoint":
        return f"{KERAS}.{prefix}median({x}, {axis}, keepdims={keepdims})"
    return f"{KERAS}.{prefix}quantile({x}, 0.5, {axis}, method='lower', keepdims={keepdims})"


def _topk(x: Code, k: int, axis: int, largest: bool) -> str:
    sign = "" if largest else "-"
    values = f"{sign}tf.math.top_k({sign}{to_last(x, axis)}, {k}, sorted=True).values"
    return from_last(values, x.ndim, axis)


def _kthvalue(x: Code, k: int, axis: int, keepdims: bool) -> str:
    call = f"tf.raw_ops.NthElement(input={to_last(x, axis)}, n={k - 1}, reverse=False)"
    return f"tf.expand_dims({call}, {axis})" if keepdims else call


def _sort(x: Code, axis: int, descending: bool) -> str:
    return f"tf.sort({x}, {axis}, {'DESCENDING' if descending else 'ASCENDING'!r})"


def _trapezoid(y: Code, x: Code | None, dx: float, axis: int) -> str:
    if x is not None and x.ndim != y.ndim:
        return f"{KERAS}.trapezoid({to_last(y, axis)}, {x}, axis=-1)"
    return f"{KERAS}.trapezoid({y}, {x}, dx={dx}, axis={axis})"


def _of_rows(name: str, x: Code, rowvar: bool) -> str:
    if not x.ndim:
        raise Unsupported(f"{KERAS}.{name} takes a vector or a matrix")
    return f"{KERAS}.{name}({x if rowvar or x.ndim < 2 else to_last(x, 0)})"


def _corrcoef(x: Code, rowvar: bool) -> str:
    call = _of_rows("corrcoef", x, rowvar)
    # Docs: a matrix gives a matrix, even for one variable.
    return f"{call}[0, 0]" if x.ndim == 2 and x.shape[not rowvar] == 1 else call


TEMPLATES: dict[str, Template] = {
    **for_each("sum mean prod max min logsumexp", f"tf.reduce_{{op}}({_OVER_AXES})"),
    **for_each("nansum nanmean", f"{NUMPY}.{{op}}({_OVER_AXES})"),
    "var": _var,
    "std": f"tf.math.reduce_std({_OVER_AXES})",
    "var_mean": _var_mean,
    "vector_norm": _vector_norm,
    "add_n": "tf.add_n({arrays})",
    **for_each("cumsum cumprod", "tf.math.{op}({x}, {axis})"),
    "logcumsumexp": "tf.math.cumulative_logsumexp({x}, {axis})",
    "diff": NUMPY + ".diff({x}, {n}, {axis})",
    "sort": _sort,
    "topk": _topk,
    "kthvalue": _kthvalue,
    "median": partial(_median, ""),
    "nanmedian": partial(_median, "nan"),
    **for_each(
        "quantile nanquantile",
        KERAS + ".{op}({x}, {q}, {axis}, method={interpolation}, keepdims={keepdims})",
    ),
    "trapezoid": _trapezoid,
    "cov": partial(_of_rows, "cov"),
    "corrcoef": _corrcoef,
    "aminmax": Assembled(f"(tf.reduce_min({_OVER_AXES}), tf.reduce_max({_OVER_AXES}))"),
}
