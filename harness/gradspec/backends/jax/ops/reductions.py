"""Reductions and scans."""

from gradspec.codegen.templates import Assembled, Code, Template, for_each
from refgrad.ops.define import Axes

_OVER_AXES = "{x}, {axis}, keepdims={keepdims}"


def _median(x: Code, axis: Axes, keepdims: bool, interpolation: str) -> str:
    if interpolation == "midpoint":
        return f"jnp.median({x}, {axis}, keepdims={keepdims})"
    return f"jnp.quantile({x}, 0.5, {axis}, method='lower', keepdims={keepdims})"


def _topk(x: Code, k: int, axis: int, largest: bool) -> str:
    sign = "" if largest else "-"
    return f"{sign}lax.top_k({sign}{x}, {k}, axis={axis})[0]"


def _kthvalue(x: Code, k: int, axis: int, keepdims: bool) -> str:
    parted = f"jnp.partition({x}, {k - 1}, {axis})"
    return f"lax.index_in_dim({parted}, {k - 1}, {axis % x.ndim}, {keepdims})"


def _scan(name: str) -> Template:
    return lambda x, axis: f"lax.{name}({x}, {axis % x.ndim})"


TEMPLATES: dict[str, Template] = {
    **for_each(
        "sum mean prod max min nansum nanmean", "jnp.{op}({x}, {axis}, keepdims={keepdims})"
    ),
    **for_each("var std", "jnp.{op}({x}, {axis}, keepdims={keepdims}, correction={correction})"),
    "logsumexp": f"jax.nn.logsumexp({_OVER_AXES}, b={{weights}})",
    "vector_norm": "jnp.linalg.vector_norm({x}, axis={axis}, keepdims={keepdims}, ord={ord})",
    **for_each("cumsum cumprod", "jnp.{op}({x}, {axis})"),
    "sort": "jnp.sort({x}, {axis}, stable=True, descending={descending})",
    "median": _median,
    "quantile": "jnp.quantile({x}, {q}, {axis}, method={interpolation}, keepdims={keepdims})",
    "topk": _topk,
    "kthvalue": Assembled(_kthvalue),
    "cummax": _scan("cummax"),
    "cummin": _scan("cummin"),
    "logcumsumexp": _scan("cumlogsumexp"),
    "diff": "jnp.diff({x}, {n}, {axis}, {prepend}, {append})",
    "add_n": Assembled("jnp.stack({arrays}).sum(0)"),
}
