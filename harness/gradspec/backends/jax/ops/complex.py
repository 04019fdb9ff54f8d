"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from gradspec.codegen.templates import Assembled, Code, Template, for_each


def _complex(x: Code, y: Code) -> str:
    parts = f"{x}, {y}" if x.shape == y.shape else f"*jnp.broadcast_arrays({x}, {y})"
    return f"lax.complex({parts})"


TEMPLATES: dict[str, Template] = {
    **for_each("conj real imag angle", "jnp.{op}({x})"),
    "complex": _complex,
    "polar": Assembled("lax.complex({radius} * jnp.cos({phase}), {radius} * jnp.sin({phase}))"),
    "view_as_real": Assembled("jnp.stack([jnp.real({x}), jnp.imag({x})], -1)"),
    "view_as_complex": Assembled("lax.complex({x}[..., 0], {x}[..., 1])"),
}
