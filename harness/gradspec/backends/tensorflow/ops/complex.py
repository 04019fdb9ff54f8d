"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.backends.tensorflow.ops.shape import KERAS
from gradspec.codegen.templates import Code, Template, for_each


def as_real(call: str, x: Code) -> str:
    """TensorFlow gives norms and Hermitian eigenvalues the dtype of `x`, even a complex one."""
    return f"tf.math.real({call})" if x.is_complex else call


TEMPLATES: dict[str, Template] = {
    **for_each("conj real imag angle", "tf.math.{op}({x})"),
    "complex": "tf.complex({x}, {y})",
    "polar": KERAS + ".polar({radius}, {phase})",
    **for_each("view_as_real view_as_complex", KERAS + ".{op}({x})"),
}
