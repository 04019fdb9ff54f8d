"""Linear algebra."""

from functools import partial
from math import inf, prod

import numpy as np

from gradspec.backends.tensorflow.ops.casts import narrowed, widened
from gradspec.backends.tensorflow.ops.complex import as_real
from gradspec.backends.tensorflow.ops.shape import KERAS, NUMPY, broadcast, from_last, to_last
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, einsum, for_each
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_svd(x, full_matrices):
    s, u, v = tf.linalg.svd(x, full_matrices=full_matrices)
    return u, s, tf.linalg.adjoint(v)""",
)


def _matmul(x: Code, y: Code) -> str:
    if x.ndim == y.ndim == 1:
        return f"tf.tensordot({x}, {y}, 1)"
    if x.ndim == 1:
        return f"tf.linalg.matvec({y}, {x}, transpose_a=True)"
    return f"tf.linalg.matvec({x}, {y})" if y.ndim == 1 else f"{x} @ {y}"


def _linear(x: Code, weight: Code, bias: Code | None) -> str:
    rows = f"tf.matmul({x}, {weight}, transpose_b=True)"
    product = f"tf.linalg.matvec({weight}, {x})" if x.ndim == 1 else rows
    return product if bias is None else f"{product} + {bias}"


def _solved(function: str, a: Code, b: Code, options: str = "") -> str:
    """Call a solver that takes no vector, and whose operands must have the same batch shape."""
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    matrices = broadcast(a, batch + a.shape[-2:])
    if b.ndim == 1:
        return (
            f"{function}({matrices}, {broadcast(b, batch + b.shape)}[..., None]{options})[..., 0]"
        )
    return f"{function}({matrices}, {broadcast(b, batch + b.shape[-2:])}{options})"


def _cholesky(x: Code, upper: bool) -> str:
    return f"tf.linalg.adjoint(tf.linalg.cholesky({x}))" if upper else f"tf.linalg.cholesky({x})"


def _cholesky_solve(b: Code, factor: Code, upper: bool) -> str:
    return f"tf.linalg.cholesky_solve({f'tf.linalg.adjoint({factor})' if upper else factor}, {b})"


def _cholesky_inverse(factor: Code, upper: bool) -> str:
    if factor.is_complex:
        # Docs: it inverts a "symmetric positive-definite matrix".
        raise Unsupported(f"{KERAS}.cholesky_inverse takes a real matrix")
    return f"{KERAS}.cholesky_inverse({factor}, upper={upper})"


def _pinv(x: Code, rtol: float | None) -> str:
    # TensorFlow's default cutoff is ten times that of the array API standard.
    eps = f"float(np.finfo({x}.dtype.as_numpy_dtype).eps)"
    return f"tf.linalg.pinv({x}, rcond={f'{max(x.shape[-2:])} * {eps}' if rtol is None else rtol})"


def _matrix_norm(x: Code, keepdims: bool, ord: float | str) -> str:
    function = "tf.norm" if ord in ("fro", 1, 2, inf) else f"{KERAS}.norm"
    return as_real(f"{function}({x}, {literal(ord)}, axis=(-2, -1), keepdims={keepdims})", x)


def _cross(x: Code, y: Code, axis: int) -> str:
    shape = np.broadcast_shapes(x.shape, y.shape)
    if x.shape != y.shape:
        axis = axis % len(shape) - len(shape)
        return f"{NUMPY}.cross({x}, {y}, axis={axis})"
    return from_last(f"tf.linalg.cross({to_last(x, axis)}, {to_last(y, axis)})", x.ndim, axis)


def _vander(x: Code, n: int | None, increasing: bool) -> str:
    if x.ndim > 1:
        raise Unsupported(f"{NUMPY}.vander takes one vector")
    return f"{NUMPY}.vander({x}, N={n}, increasing={increasing})"


def _vecdot(x: Code, y: Code, axis: int) -> str:
    first = f"tf.math.conj({x})" if x.is_complex else widened(x)
    return narrowed(f"tf.reduce_sum({first} * {widened(y)}, {axis})", x)


def _bilinear(x: Code, y: Code, weight: Code, bias: Code | None) -> str:
    product = einsum("tf", x, weight, y, "...i,oij,...j->...o")
    return product if bias is None else f"{product} + {bias}"


def _logdet(x: Code) -> str:
    """`tf.linalg.logdet` takes only positive definite matrices."""
    call = f"tf.linalg.slogdet({x})"
    return f"tf.math.log({call}[0]) + {call}[1]" if x.is_complex else f"{call}[1]"


def _slogdet(x: Code) -> str:
    call = f"tf.linalg.slogdet({x})"
    # Docs: both results have the type of the input.
    return (
        f"(lambda __sign, __log: (__sign, tf.math.real(__log)))(*{call})" if x.is_complex else call
    )


def _eigh(x: Code) -> str:
    call = f"tf.linalg.eigh({x})"
    # Docs of SelfAdjointEigV2: the eigenvalues have the type of the input.
    return f"(lambda __w, __v: (tf.math.real(__w), __v))(*{call})" if x.is_complex else call


def _tensorinv(x: Code, ind: int) -> str:
    side = prod(x.shape[ind:])
    inverse = f"tf.linalg.inv(tf.reshape({x}, {side, side}))"
    return f"tf.reshape({inverse}, {x.shape[ind:] + x.shape[:ind]})"


TEMPLATES: dict[str, Template] = {
    "matmul": _matmul,
    "tensordot": "tf.tensordot({x}, {y}, {axes})",
    "dot": "tf.tensordot({x}, {y}, 1)",
    "einsum": partial(einsum, "tf"),
    **for_each("outer inner kron", NUMPY + ".{op}({x}, {y})"),
    "cross": _cross,
    "trace": NUMPY + ".trace({x}, {offset}, -2, -1)",
    "vander": _vander,
    **for_each("inv det eig eigvals", "tf.linalg.{op}({x})"),
    "slogdet": _slogdet,
    "eigh": _eigh,
    "eigvalsh": lambda x: as_real(f"tf.linalg.eigvalsh({x})", x),
    "solve": lambda a, b: _solved("tf.linalg.solve", a, b),
    "lstsq": lambda a, b: _solved("tf.linalg.lstsq", a, b, ", fast=True"),
    "solve_triangular": lambda a, b, upper: (
        f"tf.linalg.triangular_solve({a}, {b}, lower={not upper})"
    ),
    "cholesky": _cholesky,
    "cholesky_solve": _cholesky_solve,
    "cholesky_inverse": _cholesky_inverse,
    "qr": lambda x, mode: f"tf.linalg.qr({x}, full_matrices={mode == 'complete'})",
    "svd": "call_svd({x}, {full_matrices})",
    "svdvals": "tf.linalg.svd({x}, compute_uv=False)",
    "pinv": _pinv,
    "matrix_exp": "tf.linalg.expm({x})",
    "matrix_power": KERAS + ".matrix_power({x}, {n})",
    "matrix_norm": _matrix_norm,
    "cdist": KERAS + ".cdist({x}, {y})",
    "linear": Assembled(_linear),
    "vecdot": Assembled(_vecdot),
    **dict.fromkeys(("addmm", "baddbmm"), Assembled("{beta} * {x} + {alpha} * ({a} @ {b})")),
    "addmv": Assembled("{beta} * {x} + {alpha} * tf.linalg.matvec({a}, {v})"),
    "addr": Assembled("{beta} * {x} + {alpha} * ({u}[:, None] * {v})"),
    "bilinear": Assembled(_bilinear),
    "logdet": Assembled(_logdet),
    "tensorinv": Assembled(_tensorinv),
}
