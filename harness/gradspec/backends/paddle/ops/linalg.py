"""Linear algebra."""

from functools import partial

from gradspec.codegen.templates import Code, Template, einsum, for_each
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


TEMPLATES: dict[str, Template] = {
    **for_each("matmul outer kron", "paddle.{op}({x}, {y})"),
    # Paddle's weight has the inputs along its first axis.
    "linear": "F.linear({x}, paddle.t({weight}), {bias})",
    **for_each("inv det svdvals eigh eigvalsh matrix_exp", "paddle.linalg.{op}({x})"),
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
}
