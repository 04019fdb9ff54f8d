"""Ops that rearrange elements."""

from gradspec.backends.templates import Template

TEMPLATES: dict[str, Template] = {
    "reshape": "jnp.reshape({x}, {shape})",
    # It documents that axes count from the start.
    "permute_dims": lambda x, axes: f"jnp.permute_dims({x}, {tuple(a % x.ndim for a in axes)})",
    "matrix_transpose": "{x}.mT",
    "expand_dims": "jnp.expand_dims({x}, {axis})",
    "broadcast_to": "jnp.broadcast_to({x}, {shape})",
    "concat": "jnp.concat({arrays}, axis={axis})",
    "stack": "jnp.stack({arrays}, {axis})",
    "split": lambda x, sizes, axis: f"lax.split({x}, {tuple(sizes)}, {axis % x.ndim})",
    "unstack": "jnp.unstack({x}, axis={axis})",
    "flip": "jnp.flip({x}, {axis})",
    "tril": "jnp.tril({x}, {k})",
}
