"""Linear algebra."""

from functools import partial

import numpy as np

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, einsum, for_each
from gradspec.errors import Unsupported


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


def _bilinear(x: Code, y: Code, weight: Code, bias: Code | None) -> str:
    product = einsum("jnp", x, weight, y, "...i,oij,...j->...o")
    return product if bias is None else f"{product} + {bias}"


def _vander(x: Code, n: int | None, increasing: bool) -> str:
    if x.ndim > 1:
        # Docs: "Must have x.ndim == 1".
        raise Unsupported("jnp.vander takes one vector")
    return f"jnp.vander({x}, N={n}, increasing={increasing})"


def _as_matrices(b: Code, factor: Code) -> Code:
    if factor.ndim == b.ndim + 1 and factor.shape[-1] == b.shape[-1]:
        # JAX warns that this reading is deprecated.
        raise Unsupported("jax.scipy.linalg reads a `b` of this shape as a batch of vectors")
    return b


def _cholesky_solve(b: Code, factor: Code, upper: bool) -> str:
    return f"jax.scipy.linalg.cho_solve(({factor}, {not upper}), {_as_matrices(b, factor)})"


def _cholesky_inverse(factor: Code, upper: bool) -> str:
    identity = f"jnp.eye({factor.shape[-1]}, dtype={factor}.dtype)"
    identity = f"jnp.broadcast_to({identity}, {factor.shape})" if factor.ndim > 2 else identity
    return f"jax.scipy.linalg.cho_solve(({factor}, {not upper}), {identity})"


def _lu_solve(factors: Code, pivots: Code, b: Code, adjoint: bool) -> str:
    operands = f"({factors}, {pivots}.astype('int32') - 1), {_as_matrices(b, factors)}"
    return f"jax.scipy.linalg.lu_solve({operands}, trans={2 if adjoint else 0})"


def _lstsq(a: Code, b: Code, rcond: float | None, residuals: bool) -> str:
    if max(a.ndim, b.ndim) > 2:
        # Docs: `a` has "shape (M, N)".
        raise Unsupported("jnp.linalg.lstsq takes one matrix")
    return f"jnp.linalg.lstsq({a}, {b}, rcond={literal(rcond)})[{':2' if residuals else 0}]"


def _cond(x: Code, p: float | str | None) -> str:
    if 0 in x.shape[-2:]:
        raise Unsupported("like NumPy, JAX defines no condition number for an empty matrix")
    return f"jnp.linalg.cond({x}, p={literal(p)})"


def _logdet(x: Code) -> str:
    call = f"jnp.linalg.slogdet({x})"
    return f"jnp.log({call}[0]) + {call}[1]" if x.is_complex else f"{call}[1]"


def _lu(x: Code) -> str:
    call = f"jax.scipy.linalg.lu({x})"
    # JAX's permutation matrix is always real.
    cast = f"(lambda __all: (__all[0].astype({x}.dtype), *__all[1:]))({call})"
    return cast if x.is_complex else call


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    **for_each("outer kron", "jnp.{op}({x}, {y})"),
    "linear": Assembled(_linear),
    **for_each("inv det slogdet svdvals eigvals eigh eigvalsh", "jnp.linalg.{op}({x})"),
    # jnp.linalg.eig refuses to differentiate its vectors.
    "eig": "lax.linalg.eig({x}, compute_left_eigenvectors=False, enable_eigvec_derivs=True)",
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
    **for_each("dot inner", "jnp.{op}({x}, {y})"),
    "addmv": Assembled("{beta} * {x} + {alpha} * ({a} @ {v})"),
    "addr": Assembled("{beta} * {x} + {alpha} * jnp.outer({u}, {v})"),
    "baddbmm": Assembled("{beta} * {x} + {alpha} * lax.batch_matmul({a}, {b})"),
    "bilinear": Assembled(_bilinear),
    "multi_dot": "jnp.linalg.multi_dot({arrays})",
    "vander": _vander,
    "cholesky_solve": _cholesky_solve,
    "cholesky_inverse": Assembled(_cholesky_inverse),
    "lstsq": _lstsq,
    "logdet": Assembled(_logdet),
    "cond": _cond,
    "tensorinv": "jnp.linalg.tensorinv({x}, ind={ind})",
    "tensorsolve": "jnp.linalg.tensorsolve({a}, {b}, axes={axes})",
    "lu": _lu,
    # JAX counts the rows in its pivots from 0.
    "lu_factor": "(lambda __both: (__both[0], __both[1] + 1))(jax.scipy.linalg.lu_factor({x}))",
    "lu_solve": _lu_solve,
}
