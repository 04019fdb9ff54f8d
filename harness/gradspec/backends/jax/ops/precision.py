"""What assembled ops share. As in layer libraries, they compute half precision in float32."""

from gradspec.codegen.templates import Template

HELPERS = (
    """\
def assembled_wide(x):
    return x.astype(jnp.promote_types(x.dtype, "float32"))""",
)

TEMPLATES: dict[str, Template] = {}
