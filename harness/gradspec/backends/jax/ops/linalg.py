"""Linear algebra."""

from gradspec.backends.templates import Code, Template, assembled


def _linear(x: Code, weight: Code, bias: Code | None) -> str:
    return f"jnp.inner({x}, {weight})" + ("" if bias is None else f" + {bias}")


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    "outer": "jnp.outer({x}, {y})",
    "linear": assembled(_linear),
    "inv": "jnp.linalg.inv({x})",
    "solve": "jnp.linalg.solve({a}, {b})",
    "det": "jnp.linalg.det({x})",
}
