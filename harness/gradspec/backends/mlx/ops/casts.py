"""Conversion to another dtype."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {"astype": lambda x, dtype: f"{x}.astype(mx.{dtype})"}
