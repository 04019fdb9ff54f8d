"""Reductions and scans."""

from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each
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


def _quantile(name: str, x: Code, q: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    axes = axis if axis is None or isinstance(axis, int) else list(axis)
    return f"paddle.{name}({x}, {q}, {axes}, {keepdims}, {interpolation!r})"


def _diff(x: Code, prepend: Code | None, append: Code | None, axis: int, n: int) -> str:
    if not n:
        # Docs: `n` is a positive integer.
        raise Unsupported("paddle.diff takes no n of 0")
    return f"paddle.diff({x}, {n}, {axis}, {prepend}, {append})"


def _nanmedian(x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    mode = "min" if interpolation == "lower" else "avg"
    has_indices = mode == "min" and isinstance(axis, int)
    call = f"paddle.nanmedian({x}, {literal(axis)}, {keepdims}, {mode!r})"
    return call + ("[0]" if has_indices else "")


def _mode(x: Code, axis: Axes, keepdims: bool) -> str:
    if not isinstance(axis, int):
        # Docs: `axis` is an int.
        raise Unsupported("paddle.mode reduces one axis")
    return f"paddle.mode({x}, {axis}, {keepdims})[0]"


def _cov(
    x: Code, fweights: Code | None, aweights: Code | None, correction: int, rowvar: bool
) -> str:
    if not x.ndim:
        # Its error states the limit: "1<=N<=2".
        raise Unsupported("paddle.linalg.cov takes a vector or a matrix")
    if correction not in (0, 1):
        # Docs: `ddof` is a flag.
        raise Unsupported("paddle.linalg.cov takes a correction of 0 or 1 only")
    return f"paddle.linalg.cov({x}, {rowvar}, {bool(correction)}, {fweights}, {aweights})"


def _trapezoid(name: str, y: Code, x: Code | None, dx: float, axis: int) -> str:
    if x is None:
        return f"paddle.{name}({y}, dx={literal(dx)}, axis={axis})"
    if x.ndim != 1 and x.shape != y.shape:
        # Docs: `x` is a vector, or has the shape of `y`.
        raise Unsupported(f"paddle.{name} does not broadcast its points")
    return f"paddle.{name}({y}, {x}, axis={axis})"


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
    "quantile": partial(_quantile, "quantile"),
    "topk": "paddle.topk({x}, {k}, {axis}, {largest}, sorted=True)[0]",
    "kthvalue": "paddle.kthvalue({x}, {k}, {axis}, {keepdims})[0]",
    **for_each("cummax cummin", "paddle.{op}({x}, {axis})[0]"),
    "diff": _diff,
    "add_n": "paddle.add_n({arrays})",
    "var_mean": Assembled(
        "(paddle.var({x}, {axis}, keepdim={keepdims}, correction={correction}), "
        "paddle.mean({x}, {axis}, keepdim={keepdims}))"
    ),
    "aminmax": Assembled(
        "(paddle.amin({x}, {axis}, {keepdims}), paddle.amax({x}, {axis}, {keepdims}))"
    ),
    "cov": _cov,
    "corrcoef": "paddle.linalg.corrcoef({x}, {rowvar})",
    "mode": _mode,
    "nanmedian": _nanmedian,
    "nanquantile": partial(_quantile, "nanquantile"),
    **{op: partial(_trapezoid, op) for op in ("trapezoid", "cumulative_trapezoid")},
}
