"""Sums of lists, and casts."""

from gradspec.codegen.templates import Template, assembled

TEMPLATES: dict[str, Template] = {
    "add_n": assembled("torch.stack({arrays}).sum(0)"),
    "astype": lambda x, dtype: f"{x}.to(torch.{dtype})",
}
