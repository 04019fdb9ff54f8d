"""Linear algebra."""

from functools import partial

from gradspec.codegen.templates import Code, Template, einsum, for_each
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


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    **for_each("outer kron", "torch.{op}({x}, {y})"),
    "linear": "F.linear({x}, {weight}, {bias})",
    **for_each("inv det slogdet svdvals eigh eigvalsh matrix_exp", "torch.linalg.{op}({x})"),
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
}
