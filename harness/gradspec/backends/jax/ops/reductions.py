"""Reductions and scans."""

from collections.abc import Sequence
from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each
from refgrad.ops.define import Axes
from refgrad.ops.facts import as_sizes

HELPERS = (
    """\
@jax.jit(static_argnames=("dx", "axis"))
def assembled_cumulative_trapezoid(y, x, dx, axis):
    rows = jnp.moveaxis(assembled_wide(y), axis, -1)
    if x is not None:
        dx = jnp.diff(jnp.moveaxis(assembled_wide(x), axis if x.ndim > 1 else 0, -1))
    areas = (rows[..., 1:] + rows[..., :-1]) / 2 * dx
    return jnp.moveaxis(jnp.cumsum(areas, -1), -1, axis).astype(y.dtype)""",
)

_OVER_AXES = "{x}, {axis}, keepdims={keepdims}"


def _median(prefix: str, x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    if interpolation == "midpoint":
        return f"jnp.{prefix}median({x}, {axis}, keepdims={keepdims})"
    return f"jnp.{prefix}quantile({x}, 0.5, {axis}, method='lower', keepdims={keepdims})"


def _topk(x: Code, k: int, axis: int, largest: bool) -> str:
    sign = "" if largest else "-"
    return f"{sign}lax.top_k({sign}{x}, {k}, axis={axis})[0]"


def _kthvalue(x: Code, k: int, axis: int, keepdims: bool) -> str:
    parted = f"jnp.partition({x}, {k - 1}, {axis})"
    return f"lax.index_in_dim({parted}, {k - 1}, {axis % x.ndim}, {keepdims})"


def _scan(name: str) -> Template:
    return lambda x, axis: f"lax.{name}({x}, {axis % x.ndim})"


def _gradient(
    x: Code, coordinates: Code | None, spacing: float | Sequence[float], axis: Axes
) -> str:
    count = x.ndim if axis is None else len(axis) if isinstance(axis, Sequence) else 1
    steps = coordinates or ", ".join(map(literal, as_sizes(spacing, count)))
    call = f"jnp.gradient({x}, {steps}, axis={literal(axis)})"
    return f"({call},)" if count == 1 else call


TEMPLATES: dict[str, Template] = {
    **for_each(
        "sum mean prod max min nansum nanmean", "jnp.{op}({x}, {axis}, keepdims={keepdims})"
    ),
    **for_each("var std", "jnp.{op}({x}, {axis}, keepdims={keepdims}, correction={correction})"),
    "logsumexp": f"jax.nn.logsumexp({_OVER_AXES}, b={{weights}})",
    "vector_norm": "jnp.linalg.vector_norm({x}, axis={axis}, keepdims={keepdims}, ord={ord})",
    **for_each("cumsum cumprod", "jnp.{op}({x}, {axis})"),
    "sort": "jnp.sort({x}, {axis}, stable=True, descending={descending})",
    "median": partial(_median, ""),
    "quantile": "jnp.quantile({x}, {q}, {axis}, method={interpolation}, keepdims={keepdims})",
    "topk": _topk,
    "kthvalue": Assembled(_kthvalue),
    "cummax": _scan("cummax"),
    "cummin": _scan("cummin"),
    "logcumsumexp": _scan("cumlogsumexp"),
    "diff": "jnp.diff({x}, {n}, {axis}, {prepend}, {append})",
    "add_n": Assembled("jnp.stack({arrays}).sum(0)"),
    "var_mean": Assembled(
        f"(jnp.var({_OVER_AXES}, correction={{correction}}), jnp.mean({_OVER_AXES}))"
    ),
    "aminmax": Assembled(f"(jnp.min({_OVER_AXES}), jnp.max({_OVER_AXES}))"),
    "cov": (
        "jnp.cov({x}, rowvar={rowvar}, ddof={correction}, fweights={fweights}, aweights={aweights})"
    ),
    "corrcoef": "jnp.corrcoef({x}, rowvar={rowvar})",
    "mode": f"jax.scipy.stats.mode({_OVER_AXES}).mode",
    "nanmedian": partial(_median, "nan"),
    "nanquantile": "jnp.nanquantile({x}, {q}, {axis}, method={interpolation}, keepdims={keepdims})",
    "trapezoid": "jnp.trapezoid({y}, {x}, {dx}, {axis})",
    "cumulative_trapezoid": Assembled("assembled_cumulative_trapezoid({y}, {x}, {dx}, {axis})"),
    "gradient": _gradient,
}
