"""Reductions and scans."""

from collections.abc import Sequence
from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, every_axis, for_each
from gradspec.errors import Unsupported
from refgrad.ops.define import Axes


def _extreme(name: str, x: Code, axis: Axes, keepdims: bool) -> str:
    """Write `max` or `min`, whose three kernels treat ties differently."""
    if axis is None and not keepdims:
        return f"torch.{name}({x})"
    if isinstance(axis, int):
        return f"torch.{name}({x}, {axis}, {keepdims}).values"
    return f"torch.a{name}({x}, {literal(axis)}, {keepdims})"


def _prod(x: Code, axis: Axes, keepdims: bool) -> str:
    if axis is None and not keepdims:
        return f"torch.prod({x})"
    axes = range(x.ndim) if axis is None else [axis] if isinstance(axis, int) else axis
    if len(axes) != 1:
        # Docs: `dim` is an int, and the form without it has no `keepdim`.
        raise Unsupported("torch.prod reduces one axis, or all without keepdims")
    return f"torch.prod({x}, {axes[0]}, {keepdims})"


def _logsumexp(x: Code, axis: Axes, keepdims: bool) -> str:
    # torch.logsumexp needs an axis, and accepts 0 for a tensor of rank 0.
    return f"torch.logsumexp({x}, {every_axis(x, axis) if x.ndim else 0}, {keepdims})"


def _single_axis(name: str, axis: Axes) -> int | None:
    if axis is None or isinstance(axis, int):
        return axis
    if len(axis) != 1:
        # Docs: `dim` is an int.
        raise Unsupported(f"torch.{name} reduces one axis or all")
    return axis[0]


def _median(name: str, x: Code, axis: Axes, keepdims: bool) -> str:
    if (only := _single_axis(name, axis)) is not None:
        return f"torch.{name}({x}, {only}, {keepdims}).values"
    return f"torch.{name}({x})" + (f".reshape({(1,) * x.ndim})" if keepdims else "")


def _quantile(name: str, x: Code, q: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    only = _single_axis(name, axis)
    return f"torch.{name}({x}, {q}, {only}, {keepdims}, interpolation={interpolation!r})"


def _aminmax(x: Code, axis: Axes, keepdims: bool) -> str:
    return f"torch.aminmax({x}, dim={_single_axis('aminmax', axis)}, keepdim={keepdims})"


def _mode(x: Code, axis: Axes, keepdims: bool) -> str:
    if not isinstance(axis, int):
        # Docs: `dim` is an int, and its default is the last axis.
        raise Unsupported("torch.mode reduces one axis")
    return f"torch.mode({x}, {axis}, {keepdims}).values"


def _trapezoid(name: str, y: Code, x: Code | None, dx: float, axis: int) -> str:
    return f"torch.{name}({y}, {x or f'dx={literal(dx)}'}, dim={axis})"


def _gradient(
    x: Code, coordinates: Code | None, spacing: float | Sequence[float], axis: Axes, edge_order: int
) -> str:
    steps = f"[{coordinates}]" if coordinates else literal(spacing)
    return f"torch.gradient({x}, spacing={steps}, dim={literal(axis)}, {edge_order=})"


TEMPLATES: dict[str, Template] = {
    **for_each("sum mean nansum nanmean", "torch.{op}({x}, {axis}, {keepdims})"),
    "prod": _prod,
    "max": partial(_extreme, "max"),
    "min": partial(_extreme, "min"),
    **for_each("var std", "torch.{op}({x}, {axis}, correction={correction}, keepdim={keepdims})"),
    "logsumexp": _logsumexp,
    "vector_norm": "torch.linalg.vector_norm({x}, {ord}, {axis}, {keepdims})",
    **for_each("cumsum cumprod logcumsumexp", "torch.{op}({x}, {axis})"),
    "sort": "torch.sort({x}, {axis}, {descending}).values",
    "median": partial(_median, "median"),
    "quantile": partial(_quantile, "quantile"),
    "topk": "torch.topk({x}, {k}, {axis}, {largest}, sorted=True).values",
    "kthvalue": "torch.kthvalue({x}, {k}, {axis}, {keepdims}).values",
    **for_each("cummax cummin", "torch.{op}({x}, {axis}).values"),
    "diff": "torch.diff({x}, {n}, {axis}, {prepend}, {append})",
    "add_n": Assembled("torch.stack({arrays}).sum(0)"),
    "var_mean": "torch.var_mean({x}, {axis}, correction={correction}, keepdim={keepdims})",
    "aminmax": _aminmax,
    "cov": "torch.cov({x}, correction={correction}, fweights={fweights}, aweights={aweights})",
    "corrcoef": "torch.corrcoef({x})",
    "mode": _mode,
    "nanmedian": partial(_median, "nanmedian"),
    "nanquantile": partial(_quantile, "nanquantile"),
    **{op: partial(_trapezoid, op) for op in ("trapezoid", "cumulative_trapezoid")},
    "gradient": _gradient,
}
