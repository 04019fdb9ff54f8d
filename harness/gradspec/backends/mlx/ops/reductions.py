"""Reductions and scans."""

from collections.abc import Sequence
from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes

_OVER_AXES = "{x}, {axis}, keepdims={keepdims}"


def _spread(op: str, x: Code, axis: Axes, keepdims: bool, correction: float) -> str:
    if correction % 1:
        raise Unsupported(f"mx.{op} takes a whole number as the correction")
    ddof = correction if isinstance(correction, int) else int(correction)
    return f"mx.{op}({x}, {axis}, {keepdims=}, {ddof=})"


def _var_mean(x: Code, axis: Axes, keepdims: bool, correction: float) -> str:
    return f"({_spread('var', x, axis, keepdims, correction)}, mx.mean({x}, {axis}, {keepdims=}))"


def _median(x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    if interpolation != "midpoint":
        raise Unsupported("mx.median takes the mean of the two middle values")
    return f"mx.median({x}, {axis}, {keepdims=})"


def _vector_norm(x: Code, axis: Axes, keepdims: bool, ord: float) -> str:
    axes = range(x.ndim) if axis is None else axis if isinstance(axis, Sequence) else [axis]
    if len(axes) == 1:
        return f"mx.linalg.norm({x}, {literal(ord)}, {axes[0]}, {keepdims=})"
    if len(axes) != x.ndim:
        # Docs: two axes hold matrices.
        raise Unsupported("mx.linalg.norm takes the norm of a vector along a single axis")
    call = f"mx.linalg.norm({x}.flatten(), {literal(ord)}, 0)"
    return f"{call}.reshape({(1,) * x.ndim})" if keepdims else call


def _sorted(x: str, axis: int, descending: bool) -> str:
    return f"-mx.sort(-{x}, {axis})" if descending else f"mx.sort({x}, {axis})"


def _topk(x: Code, k: int, axis: int, largest: bool) -> str:
    """Docs: the elements "will not necessarily be in sorted order"."""
    sign = "" if largest else "-"
    return _sorted(f"{sign}mx.topk({sign}{x}, {k}, {axis})", axis, largest)


def _kthvalue(x: Code, k: int, axis: int, keepdims: bool) -> str:
    place = f"{k - 1}:{k}" if keepdims else k - 1
    return f"mx.partition({x}, {k - 1}, {axis})[{':, ' * (axis % x.ndim)}{place}]"


TEMPLATES: dict[str, Template] = {
    **for_each("sum mean prod max min logsumexp", f"mx.{{op}}({_OVER_AXES})"),
    **{op: partial(_spread, op) for op in ("var", "std")},
    "aminmax": f"mx.minmax({_OVER_AXES})",
    **for_each("cumsum cumprod cummax cummin logcumsumexp", "mx.{op}({x}, {axis})"),
    "diff": "mx.diff({x}, {n}, {axis})",
    "vector_norm": _vector_norm,
    "median": _median,
    "sort": _sorted,
    "topk": _topk,
    "kthvalue": Assembled(_kthvalue),
    "add_n": Assembled("mx.stack({arrays}).sum(0)"),
    "var_mean": Assembled(_var_mean),
}
