"""Conversion to another dtype."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {"astype": "{x}.cast({dtype})"}
