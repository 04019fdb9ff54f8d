"""Linear algebra."""

from functools import partial

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, einsum, for_each
from gradspec.errors import Unsupported


def _linear(x: Code, weight: Code, bias: Code | None) -> str:
    """Write what nn.Linear does, without drawing parameters that are then replaced."""
    return f"{x} @ {weight}.T" if bias is None else f"mx.addmm({bias}, {x}, {weight}.T)"


def _bilinear(x: Code, y: Code, weight: Code, bias: Code | None) -> str:
    layer = f"nn.Bilinear(1, 1, 1, bias={bias is not None})"
    return f"call_layer({layer}, weight={weight}.swapaxes(1, 2), bias={bias})({x}, {y})"


def _tensordot(x: Code, y: Code, axes: int | tuple[tuple[int, ...], ...]) -> str:
    return f"mx.tensordot({x}, {y}, {axes if isinstance(axes, int) else [*map(list, axes)]})"


def _solve_triangular(a: Code, b: Code, upper: bool) -> str:
    if 0 in b.shape:
        # The reference then takes a singular matrix too, which a solver may well refuse.
        raise Unsupported("MLX inverts the matrix even if there is no right-hand side")
    return f"mx.linalg.solve_triangular({a}, {b}, {upper=})"


def _cdist(x: Code, y: Code, p: float) -> str:
    return f"mx.linalg.norm({x}[..., None, :] - {y}[..., None, :, :], {literal(p)}, -1)"


_SCALED = "alpha={alpha}, beta={beta})"
TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    **for_each("outer inner kron", "mx.{op}({x}, {y})"),
    "linear": _linear,
    "bilinear": _bilinear,
    **for_each("det slogdet", "mx.linalg.{op}({x})"),
    "solve_triangular": _solve_triangular,
    "vecdot": "mx.vecdot({x}, {y}, axis={axis})",
    "cross": "mx.linalg.cross({x}, {y}, axis={axis})",
    "tensordot": _tensordot,
    "einsum": partial(einsum, "mx"),
    "trace": "mx.trace({x}, {offset}, axis1=-2, axis2=-1)",
    **for_each("addmm baddbmm", "mx.addmm({x}, {a}, {b}, " + _SCALED),
    "addmv": "mx.addmm({x}, {a}, {v}, " + _SCALED,
    "matrix_norm": "mx.linalg.norm({x}, {ord}, (-2, -1), keepdims={keepdims})",
    "addr": Assembled("mx.addmm({x}, {u}[:, None], {v}[None], " + _SCALED),
    "cdist": Assembled(_cdist),
}
