"""Linear algebra."""

from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, einsum, for_each, lstsq_driver
from gradspec.errors import Unsupported


def _cross(x: Code, y: Code, axis: int) -> str:
    if x.shape != y.shape:
        # Docs: "Inputs must have the same shape".
        raise Unsupported("paddle.cross does not broadcast")
    return f"paddle.cross({x}, {y}, axis={axis})"


def _pinv(x: Code, rtol: float | None) -> str:
    # Paddle's own default is 1e-15 in every dtype.
    cutoff = f"{max(x.shape[-2:])} * paddle.finfo({x}.dtype).eps" if rtol is None else rtol
    return f"paddle.linalg.pinv({x}, rcond={cutoff})"


def _bilinear(x: Code, y: Code, weight: Code, bias: Code | None) -> str:
    if x.ndim != 2:
        # Docs of nn.Bilinear: the inputs have the shape [batch_size, features].
        raise Unsupported("Paddle's bilinear takes exactly one batch axis")
    return f"F.bilinear({x}, {y}, {weight}, {bias and f'{bias}.unsqueeze(0)'})"


def _vander(x: Code, n: int | None, increasing: bool) -> str:
    if x.ndim > 1:
        # Docs: "it must be 1-D Tensor".
        raise Unsupported("paddle.vander takes one vector")
    return f"paddle.vander({x}, n={n}, increasing={increasing})"


def _cholesky_inverse(factor: Code, upper: bool) -> str:
    if factor.ndim > 2:
        # Docs: "with shape [N, N]".
        raise Unsupported("paddle.linalg.cholesky_inverse takes one matrix")
    return f"paddle.linalg.cholesky_inverse({factor}, upper={upper})"


def _lstsq(a: Code, b: Code, rcond: float | None, driver: str | None, residuals: bool) -> str:
    if b.ndim < 2 or a.shape[:-2] != b.shape[:-2]:
        # Docs: the inputs have the shapes (*, M, N) and (*, M, K).
        raise Unsupported("paddle.linalg.lstsq takes matrices with the same batch axes")
    if residuals and (a.shape[-2] <= a.shape[-1] or rcond is not None):
        # Docs: they are "computed when M > N and every matrix in x is full-rank".
        raise Unsupported("paddle.linalg.lstsq gives residuals only for a tall matrix of full rank")
    driver = lstsq_driver(driver, rcond, residuals)
    call = f"paddle.linalg.lstsq({a}, {b}, rcond={literal(rcond)}, driver={driver!r})"
    return f"{call}[{':2' if residuals else 0}]"


def _lu_solve(factors: Code, pivots: Code, b: Code, adjoint: bool) -> str:
    trans = "C" if adjoint else "N"
    return f"paddle.linalg.lu_solve({b}, {factors}, {pivots}.astype('int32'), trans={trans!r})"


TEMPLATES: dict[str, Template] = {
    **for_each("matmul outer kron", "paddle.{op}({x}, {y})"),
    # Paddle's weight has the inputs along its first axis.
    "linear": "F.linear({x}, paddle.t({weight}), {bias})",
    **for_each("inv det svdvals eig eigh eigvalsh matrix_exp", "paddle.linalg.{op}({x})"),
    # Docs of eigvals: it has no gradient, and eig is to take its place.
    "eigvals": Assembled("paddle.linalg.eig({x})[0]"),
    "solve": "paddle.linalg.solve({a}, {b})",
    "vecdot": "paddle.linalg.vecdot({x}, {y}, axis={axis})",
    "cross": _cross,
    "tensordot": "paddle.tensordot({x}, {y}, axes={axes})",
    "einsum": partial(einsum, "paddle"),
    "trace": "paddle.trace({x}, offset={offset}, axis1=-2, axis2=-1)",
    "addmm": "paddle.addmm({x}, {a}, {b}, beta={beta}, alpha={alpha})",
    "solve_triangular": (
        "paddle.linalg.triangular_solve({a}, {b}, upper={upper}, unitriangular={unitriangular})"
    ),
    # Paddle stacks the two results. `unbind` would miscount them when compiled.
    "slogdet": "(lambda __both: (__both[0], __both[1]))(paddle.linalg.slogdet({x}))",
    "cholesky": "paddle.linalg.cholesky({x}, upper={upper})",
    "qr": "paddle.linalg.qr({x}, mode={mode})",
    "svd": "paddle.linalg.svd({x}, full_matrices={full_matrices})",
    "pinv": _pinv,
    "matrix_power": "paddle.linalg.matrix_power({x}, {n})",
    "matrix_norm": "paddle.linalg.matrix_norm({x}, p={ord}, keepdim={keepdims})",
    "cdist": "paddle.cdist({x}, {y}, p={p}, compute_mode={compute_mode})",
    **for_each("dot inner", "paddle.{op}({x}, {y})"),
    "addmv": Assembled("{beta} * {x} + {alpha} * paddle.mv({a}, {v})"),
    "addr": Assembled("{beta} * {x} + {alpha} * paddle.outer({u}, {v})"),
    "baddbmm": "paddle.baddbmm({x}, {a}, {b}, beta={beta}, alpha={alpha})",
    "bilinear": _bilinear,
    "multi_dot": "paddle.linalg.multi_dot({arrays})",
    "vander": _vander,
    "cholesky_solve": "paddle.linalg.cholesky_solve({b}, {factor}, upper={upper})",
    "cholesky_inverse": _cholesky_inverse,
    "lstsq": _lstsq,
    "cond": "paddle.linalg.cond({x}, p={p})",
    "lu": "paddle.linalg.lu_unpack(*paddle.linalg.lu({x}, pivot={pivot}))",
    "lu_factor": "paddle.linalg.lu({x}, pivot={pivot})",
    "lu_solve": _lu_solve,
    "householder_product": "paddle.linalg.householder_product({x}, {tau})",
    "ormqr": "paddle.linalg.ormqr({x}, {tau}, {other}, left={left}, transpose={transpose})",
}
