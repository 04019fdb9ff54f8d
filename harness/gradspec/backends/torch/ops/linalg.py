"""Linear algebra."""

from gradspec.backends.base import Unsupported
from gradspec.backends.templates import Code, Template


def _solve(a: Code, b: Code) -> str:
    if b.ndim > 1 and b.shape == a.shape[:-1]:
        raise Unsupported("torch.linalg.solve reads a `b` of this shape as a batch of vectors")
    return f"torch.linalg.solve({a}, {b})"


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    "outer": "torch.outer({x}, {y})",
    "linear": "F.linear({x}, {weight}, {bias})",
    "inv": "torch.linalg.inv({x})",
    "solve": _solve,
    "det": "torch.linalg.det({x})",
}
