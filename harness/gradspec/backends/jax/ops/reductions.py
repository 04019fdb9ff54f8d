"""Reductions and scans."""

from gradspec.backends.templates import Template

_OVER_AXES = "{x}, {axis}, keepdims={keepdims}"

TEMPLATES: dict[str, Template] = {
    **{op: f"jnp.{op}({_OVER_AXES})" for op in ("sum", "mean", "prod", "max", "min")},
    **{op: f"jnp.{op}({_OVER_AXES}, correction={{correction}})" for op in ("var", "std")},
    "logsumexp": f"jax.nn.logsumexp({_OVER_AXES}, b={{weights}})",
    "vector_norm": "jnp.linalg.vector_norm({x}, axis={axis}, keepdims={keepdims}, ord={ord})",
    "cumsum": "jnp.cumsum({x}, {axis})",
    "cumprod": "jnp.cumprod({x}, {axis})",
    "sort": "jnp.sort({x}, {axis}, stable=True, descending={descending})",
}
