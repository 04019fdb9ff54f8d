"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.codegen.templates import Assembled, Template, for_each

TEMPLATES: dict[str, Template] = {
    **for_each("conj real imag", "mx.{op}({x})"),
    "view_as_real": Assembled("mx.stack([mx.real({x}), mx.imag({x})], -1)"),
    "polar": Assembled("{radius} * mx.exp(1j * {phase})"),
}
