"""Reductions and scans."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, for_each
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes


def _std(x: Code, axis: Axes, correction: float, keepdims: bool) -> str:
    if correction not in (0, 1):
        # paddle.std has only the flag `unbiased`.
        raise Unsupported("paddle.std takes a correction of 0 or 1 only")
    return f"paddle.std({x}, {literal(axis)}, unbiased={bool(correction)}, keepdim={keepdims})"


def _logsumexp(x: Code, axis: Axes, keepdims: bool) -> str:
    if x.ndim > 4:
        # Docs: "no more than 4 dimensions".
        raise Unsupported("paddle.logsumexp takes 4 axes at most")
    return f"paddle.logsumexp({x}, {literal(axis)}, keepdim={keepdims})"


def _median(x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    if axis is not None and not isinstance(axis, int):
        if len(axis) != 1:
            # Docs: "axis should be int".
            raise Unsupported("paddle.median reduces one axis or all")
        (axis,) = axis
    mode = "min" if interpolation == "lower" else "avg"
    if mode == "avg" and x.is_half:
        # Docs: in mode 'avg', any other dtype than float64 gives float32.
        raise Unsupported("paddle.median documents a result in float32 or float64")
    has_indices = mode == "min" and axis is not None
    return f"paddle.median({x}, {axis}, {keepdims}, {mode!r})" + ("[0]" if has_indices else "")


def _quantile(x: Code, q: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    axes = axis if axis is None or isinstance(axis, int) else list(axis)
    return f"paddle.quantile({x}, {q}, {axes}, {keepdims}, {interpolation!r})"


def _diff(x: Code, prepend: Code | None, append: Code | None, axis: int, n: int) -> str:
    if not n:
        # Docs: `n` is a positive integer.
        raise Unsupported("paddle.diff takes no n of 0")
    return f"paddle.diff({x}, {n}, {axis}, {prepend}, {append})"


TEMPLATES: dict[str, Template] = {
    **for_each(
        "sum mean prod max min nansum nanmean", "paddle.{op}({x}, {axis}, keepdim={keepdims})"
    ),
    "var": "paddle.var({x}, {axis}, keepdim={keepdims}, correction={correction})",
    "std": _std,
    "logsumexp": _logsumexp,
    "vector_norm": "paddle.linalg.vector_norm({x}, {ord}, {axis}, keepdim={keepdims})",
    **for_each("cumsum cumprod logcumsumexp", "paddle.{op}({x}, {axis})"),
    "sort": "paddle.sort({x}, {axis}, descending={descending})",
    "median": _median,
    "quantile": _quantile,
    "topk": "paddle.topk({x}, {k}, {axis}, {largest}, sorted=True)[0]",
    "kthvalue": "paddle.kthvalue({x}, {k}, {axis}, {keepdims})[0]",
    **for_each("cummax cummin", "paddle.{op}({x}, {axis})[0]"),
    "diff": _diff,
    "add_n": "paddle.add_n({arrays})",
}
