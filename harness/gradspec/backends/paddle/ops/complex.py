"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.codegen.templates import Template, for_each

TEMPLATES: dict[str, Template] = {
    **for_each("conj real imag angle", "paddle.{op}({x})"),
    "view_as_real": "paddle.as_real({x})",
    "view_as_complex": "paddle.as_complex({x})",
    "complex": "paddle.complex({x}, {y})",
    "polar": "paddle.polar({radius}, {phase})",
}
