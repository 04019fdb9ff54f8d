"""Linear algebra."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
}
