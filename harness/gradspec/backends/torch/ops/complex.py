"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {"conj": "torch.conj({x})"}
