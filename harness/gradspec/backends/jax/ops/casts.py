"""Conversion to another dtype."""

from gradspec.codegen.templates import Template

# Assembled ops of every family compute half precision in float32, as layer libraries do.
HELPERS = (
    """\
def assembled_wide(x):
    return x.astype(jnp.promote_types(x.dtype, "float32"))""",
)

TEMPLATES: dict[str, Template] = {"astype": lambda x, dtype: f"{x}.astype(jnp.{dtype})"}
