"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.codegen.templates import Template, for_each

TEMPLATES: dict[str, Template] = {
    **for_each("conj real imag angle view_as_real view_as_complex", "torch.{op}({x})"),
    "complex": "torch.complex({x}, {y})",
    "polar": "torch.polar({radius}, {phase})",
}
