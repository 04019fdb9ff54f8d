"""Linear algebra."""

from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, einsum, for_each, lstsq_driver
from gradspec.errors import Unsupported


def _solve(a: Code, b: Code) -> str:
    if b.ndim > 1 and b.shape == a.shape[:-1]:
        # Docs: a `B` of shape (*, n) is "a batch of vectors".
        raise Unsupported("torch.linalg.solve reads a `b` of this shape as a batch of vectors")
    return f"torch.linalg.solve({a}, {b})"


def _trace(x: Code) -> str:
    if x.ndim > 2:
        # Docs: "the input 2-D matrix".
        raise Unsupported("torch.trace takes one matrix")
    return f"torch.trace({x})"


def _lstsq(a: Code, b: Code, rcond: float | None, driver: str | None, residuals: bool) -> str:
    if (a.ndim, b.ndim) != (2, 1) and a.ndim != b.ndim:
        # Docs: `A` and `B` have the shapes (*, m, n) and (*, m, k).
        raise Unsupported("torch.linalg.lstsq takes as many batch axes in `b` as in `a`")
    if residuals and (a.shape[-2] <= a.shape[-1] or rcond is not None):
        # Docs: they are "computed when m > n and every matrix in A is full-rank".
        raise Unsupported("torch.linalg.lstsq gives residuals only for a tall matrix of full rank")
    driver = lstsq_driver(driver, rcond, residuals)
    call = f"torch.linalg.lstsq({a}, {b}, rcond={literal(rcond)}, driver={driver!r})"
    return f"{call}[:2]" if residuals else f"{call}.solution"


def _vander(x: Code, n: int | None, increasing: bool) -> str:
    is_wide = (x.shape[-1] if n is None else n) > 1
    if x.ndim == 1 and not (increasing and is_wide):
        return f"torch.vander({x}, N={n}, increasing={increasing})"
    if not is_wide:
        # Docs: torch.linalg.vander is "for N > 1", and torch.vander takes a "1-D input tensor".
        raise Unsupported("torch.linalg.vander needs at least two columns")
    return f"torch.linalg.vander({x}, N={n})" + ("" if increasing else ".flip(-1)")


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    **for_each("outer kron", "torch.{op}({x}, {y})"),
    "linear": "F.linear({x}, {weight}, {bias})",
    **for_each(
        "inv det slogdet svdvals eig eigvals eigh eigvalsh matrix_exp", "torch.linalg.{op}({x})"
    ),
    "solve": _solve,
    **for_each("vecdot cross", "torch.linalg.{op}({x}, {y}, dim={axis})"),
    "tensordot": "torch.tensordot({x}, {y}, dims={axes})",
    "einsum": partial(einsum, "torch"),
    "trace": _trace,
    "addmm": "torch.addmm({x}, {a}, {b}, beta={beta}, alpha={alpha})",
    "solve_triangular": (
        "torch.linalg.solve_triangular({a}, {b}, upper={upper}, left={left}, "
        "unitriangular={unitriangular})"
    ),
    "cholesky": "torch.linalg.cholesky({x}, upper={upper})",
    "qr": "torch.linalg.qr({x}, mode={mode})",
    "svd": "torch.linalg.svd({x}, full_matrices={full_matrices})",
    "pinv": "torch.linalg.pinv({x}, rtol={rtol})",
    "matrix_power": "torch.linalg.matrix_power({x}, {n})",
    "matrix_norm": "torch.linalg.matrix_norm({x}, ord={ord}, keepdim={keepdims})",
    "cdist": "torch.cdist({x}, {y}, p={p}, compute_mode={compute_mode})",
    **for_each("dot inner", "torch.{op}({x}, {y})"),
    "addmv": "torch.addmv({x}, {a}, {v}, beta={beta}, alpha={alpha})",
    "addr": "torch.addr({x}, {u}, {v}, beta={beta}, alpha={alpha})",
    "baddbmm": "torch.baddbmm({x}, {a}, {b}, beta={beta}, alpha={alpha})",
    "bilinear": "F.bilinear({x}, {y}, {weight}, {bias})",
    "multi_dot": "torch.linalg.multi_dot({arrays})",
    "vander": _vander,
    "cholesky_solve": "torch.cholesky_solve({b}, {factor}, upper={upper})",
    "cholesky_inverse": "torch.cholesky_inverse({factor}, upper={upper})",
    "lstsq": _lstsq,
    "logdet": "torch.logdet({x})",
    "cond": "torch.linalg.cond({x}, p={p})",
    "tensorinv": "torch.linalg.tensorinv({x}, ind={ind})",
    "tensorsolve": "torch.linalg.tensorsolve({a}, {b}, dims={axes})",
    **for_each("lu lu_factor", "torch.linalg.{op}({x}, pivot={pivot})"),
    "lu_solve": (
        "torch.linalg.lu_solve({factors}, {pivots}.int(), {b}, left={left}, adjoint={adjoint})"
    ),
    "householder_product": "torch.linalg.householder_product({x}, {tau})",
    "ormqr": "torch.ormqr({x}, {tau}, {other}, left={left}, transpose={transpose})",
}
