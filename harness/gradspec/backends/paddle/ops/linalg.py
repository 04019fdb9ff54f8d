"""Linear algebra."""

from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


def _cross(x: Code, y: Code, axis: int) -> str:
    if x.shape != y.shape:
        # Docs: "Inputs must have the same shape".
        raise Unsupported("paddle.cross does not broadcast")
    return f"paddle.cross({x}, {y}, axis={axis})"


def _einsum(x: Code, y: Code | None, z: Code | None, equation: str) -> str:
    return f"paddle.einsum({equation!r}, {', '.join(filter(None, (x, y, z)))})"


def _pinv(x: Code, rtol: float | None) -> str:
    # Paddle's own default is 1e-15 in every dtype.
    cutoff = f"{max(x.shape[-2:])} * paddle.finfo({x}.dtype).eps" if rtol is None else rtol
    return f"paddle.linalg.pinv({x}, rcond={cutoff})"


TEMPLATES: dict[str, Template] = {
    "matmul": "paddle.matmul({x}, {y})",
    "outer": "paddle.outer({x}, {y})",
    # Paddle's weight has the inputs along its first axis.
    "linear": "F.linear({x}, paddle.t({weight}), {bias})",
    "inv": "paddle.linalg.inv({x})",
    "solve": "paddle.linalg.solve({a}, {b})",
    "det": "paddle.linalg.det({x})",
    "vecdot": "paddle.linalg.vecdot({x}, {y}, axis={axis})",
    "cross": _cross,
    "kron": "paddle.kron({x}, {y})",
    "tensordot": "paddle.tensordot({x}, {y}, axes={axes})",
    "einsum": _einsum,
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
    "svdvals": "paddle.linalg.svdvals({x})",
    "eigh": "paddle.linalg.eigh({x})",
    "eigvalsh": "paddle.linalg.eigvalsh({x})",
    "pinv": _pinv,
    "matrix_power": "paddle.linalg.matrix_power({x}, {n})",
    "matrix_exp": "paddle.linalg.matrix_exp({x})",
    "matrix_norm": "paddle.linalg.matrix_norm({x}, p={ord}, keepdim={keepdims})",
    "cdist": "paddle.cdist({x}, {y}, p={p}, compute_mode={compute_mode})",
}
