"""Sums of lists, and casts."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "add_n": "paddle.add_n({arrays})",
    "astype": "paddle.cast({x}, {dtype})",
}
