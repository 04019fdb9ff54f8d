"""Linear algebra."""

from functools import partial

import numpy as np

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, einsum, for_each


def _linear(x: Code, weight: Code, bias: Code | None) -> str:
    return f"jnp.inner({x}, {weight})" + ("" if bias is None else f" + {bias}")


def _solve_triangular(a: Code, b: Code, upper: bool, left: bool, unitriangular: bool) -> str:
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    operands = (
        x if x.shape[:-2] == batch else f"jnp.broadcast_to({x}, {batch + x.shape[-2:]})"
        for x in (a, b)
    )
    options = f"left_side={left}, lower={not upper}, unit_diagonal={unitriangular}"
    return f"lax.linalg.triangular_solve({', '.join(operands)}, {options})"


def _pinv(x: Code, rtol: float | None) -> str:
    # JAX's default cutoff is ten times that of the array API standard.
    cutoff = f"{max(x.shape[-2:])} * jnp.finfo({x}.dtype).eps" if rtol is None else rtol
    return f"jnp.linalg.pinv({x}, rtol={cutoff})"


def _cdist(x: Code, y: Code, p: float) -> str:
    steps = f"{x}[..., None, :] - {y}[..., None, :, :]"
    return f"jnp.linalg.vector_norm({steps}, axis=-1, ord={literal(p)})"


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    **for_each("outer kron", "jnp.{op}({x}, {y})"),
    "linear": Assembled(_linear),
    **for_each("inv det slogdet svdvals eigh eigvalsh", "jnp.linalg.{op}({x})"),
    "solve": "jnp.linalg.solve({a}, {b})",
    "vecdot": "jnp.vecdot({x}, {y}, axis={axis})",
    "cross": "jnp.linalg.cross({x}, {y}, axis={axis})",
    "tensordot": "jnp.tensordot({x}, {y}, axes={axes})",
    "einsum": partial(einsum, "jnp"),
    "trace": "jnp.linalg.trace({x}, offset={offset})",
    "addmm": Assembled("{beta} * {x} + {alpha} * ({a} @ {b})"),
    "solve_triangular": _solve_triangular,
    "cholesky": "jnp.linalg.cholesky({x}, upper={upper})",
    "qr": "jnp.linalg.qr({x}, mode={mode})",
    "svd": "jnp.linalg.svd({x}, full_matrices={full_matrices})",
    "pinv": _pinv,
    "matrix_power": "jnp.linalg.matrix_power({x}, {n})",
    "matrix_exp": "jax.scipy.linalg.expm({x}, max_squarings=64)",
    "matrix_norm": "jnp.linalg.matrix_norm({x}, keepdims={keepdims}, ord={ord})",
    "cdist": Assembled(_cdist),
}
