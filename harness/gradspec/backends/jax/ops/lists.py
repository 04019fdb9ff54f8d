"""Sums of lists, and casts."""

from gradspec.codegen.templates import Template, assembled

TEMPLATES: dict[str, Template] = {
    "add_n": assembled("jnp.stack({arrays}).sum(0)"),
    "astype": lambda x, dtype: f"{x}.astype(jnp.{dtype})",
}
