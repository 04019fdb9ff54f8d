"""Linear algebra."""

from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


def _solve(a: Code, b: Code) -> str:
    if b.ndim > 1 and b.shape == a.shape[:-1]:
        # Docs: a `B` of shape (*, n) is "a batch of vectors".
        raise Unsupported("torch.linalg.solve reads a `b` of this shape as a batch of vectors")
    return f"torch.linalg.solve({a}, {b})"


def _einsum(x: Code, y: Code | None, z: Code | None, equation: str) -> str:
    return f"torch.einsum({equation!r}, {', '.join(filter(None, (x, y, z)))})"


def _trace(x: Code) -> str:
    if x.ndim > 2:
        # Docs: "the input 2-D matrix".
        raise Unsupported("torch.trace takes one matrix")
    return f"torch.trace({x})"


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    "outer": "torch.outer({x}, {y})",
    "linear": "F.linear({x}, {weight}, {bias})",
    "inv": "torch.linalg.inv({x})",
    "solve": _solve,
    "det": "torch.linalg.det({x})",
    "vecdot": "torch.linalg.vecdot({x}, {y}, dim={axis})",
    "cross": "torch.linalg.cross({x}, {y}, dim={axis})",
    "kron": "torch.kron({x}, {y})",
    "tensordot": "torch.tensordot({x}, {y}, dims={axes})",
    "einsum": _einsum,
    "trace": _trace,
    "addmm": "torch.addmm({x}, {a}, {b}, beta={beta}, alpha={alpha})",
    "solve_triangular": (
        "torch.linalg.solve_triangular({a}, {b}, upper={upper}, left={left}, "
        "unitriangular={unitriangular})"
    ),
    "slogdet": "torch.linalg.slogdet({x})",
    "cholesky": "torch.linalg.cholesky({x}, upper={upper})",
    "qr": "torch.linalg.qr({x}, mode={mode})",
    "svd": "torch.linalg.svd({x}, full_matrices={full_matrices})",
    "svdvals": "torch.linalg.svdvals({x})",
    "eigh": "torch.linalg.eigh({x})",
    "eigvalsh": "torch.linalg.eigvalsh({x})",
    "pinv": "torch.linalg.pinv({x}, rtol={rtol})",
    "matrix_power": "torch.linalg.matrix_power({x}, {n})",
    "matrix_exp": "torch.linalg.matrix_exp({x})",
    "matrix_norm": "torch.linalg.matrix_norm({x}, ord={ord}, keepdim={keepdims})",
    "cdist": "torch.cdist({x}, {y}, p={p}, compute_mode={compute_mode})",
}
