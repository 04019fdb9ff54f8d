"""Linear algebra."""

from functools import partial
from string import ascii_lowercase
from typing import Any

from gradspec.codegen.templates import Assembled, Code, Template, einsum
from gradspec.errors import Unsupported

HELPERS = (
    """\
def reduced_qr(x, size):
    q, r = x.qr()
    return q[..., :size], r[..., :size, :]""",
    """\
def assembled_cross(x, y, axis):
    return x.roll(-1, axis) * y.roll(1, axis) - x.roll(1, axis) * y.roll(-1, axis)""",
)


def _from_end(axis: int, x: Code) -> int:
    """Make an axis negative, so that it means the same in operands of different ranks."""
    return axis if axis < 0 else axis - x.ndim


def _kron(x: Code, y: Code) -> str:
    rank = max(x.ndim, y.ndim)
    pairs = list(zip(*((1,) * (rank - t.ndim) + t.shape for t in (x, y)), strict=True))
    outer = tuple(size for first, _ in pairs for size in (first, 1))
    inner = tuple(size for _, second in pairs for size in (1, second))
    whole = tuple(first * second for first, second in pairs)
    return f"({x}.reshape({outer}) * {y}.reshape({inner})).reshape({whole})"


def _tensordot(x: Code, y: Code, axes: Any) -> str:
    of_x, of_y = (range(x.ndim - axes, x.ndim), range(axes)) if isinstance(axes, int) else axes
    first, second = ascii_lowercase[: x.ndim], list(ascii_lowercase[x.ndim :][: y.ndim])
    for a, b in zip(of_x, of_y, strict=True):
        second[b] = first[a]
    kept = (c for c in (*first, *second) if (c in first) != (c in second))
    return einsum("Tensor", x, y, None, f"{first},{''.join(second)}->{''.join(kept)}")


def _matrix_power(x: Code, n: int) -> str:
    if n < 1:
        raise Unsupported("tinygrad has no inverse, so only positive powers are assembled")
    return " @ ".join([x] * n)


def _qr(x: Code, mode: str) -> str:
    rows, columns = x.shape[-2:]
    is_whole = mode == "complete" or rows <= columns
    return f"{x}.qr()" if is_whole else f"reduced_qr({x}, {columns})"


def _svd(x: Code, full_matrices: bool) -> str:
    if min(x.shape[-2:]) > 2:
        # Our own limit: tinygrad unrolls the iterations, so a 4 by 4 case compiles for 40 s.
        raise Unsupported("gradspec does not wait for Tensor.svd to compile past 2 singular values")
    return f"{x}.svd({full_matrices=})"


def _inner(x: Code, y: Code) -> str:
    return _tensordot(x, y, ((-1,), (-1,))) if x.ndim and y.ndim else f"{x} * {y}"


def _bilinear(x: Code, y: Code, weight: Code, bias: Code | None) -> str:
    product = f"({x}[..., None, :, None] * {weight} * {y}[..., None, None, :]).sum((-2, -1))"
    return product if bias is None else f"{product} + {bias}"


TEMPLATES: dict[str, Template] = {
    "matmul": "{x} @ {y}",
    "linear": "{x}.linear({weight}.T, {bias})",
    "einsum": partial(einsum, "Tensor"),
    "qr": _qr,
    "svd": _svd,
    "outer": Assembled("{x}.unsqueeze(1) * {y}"),
    "vecdot": Assembled(lambda x, y, axis: f"({x} * {y}).sum({_from_end(axis, x)})"),
    "cross": Assembled(lambda x, y, axis: f"assembled_cross({x}, {y}, {_from_end(axis, x)})"),
    "kron": Assembled(_kron),
    "tensordot": Assembled(_tensordot),
    "trace": Assembled("{x}.diagonal({offset}, -2, -1).sum(-1)"),
    "addmm": Assembled("{beta} * {x} + {alpha} * ({a} @ {b})"),
    "matrix_power": Assembled(_matrix_power),
    "dot": "{x}.dot({y})",
    "inner": Assembled(_inner),
    "addmv": Assembled("{beta} * {x} + {alpha} * ({a} @ {v})"),
    "addr": Assembled("{beta} * {x} + {alpha} * ({u}.unsqueeze(1) * {v})"),
    "baddbmm": Assembled("{beta} * {x} + {alpha} * ({a} @ {b})"),
    "bilinear": Assembled(_bilinear),
    "multi_dot": Assembled(lambda arrays: " @ ".join(arrays[1:-1].split(", "))),
}
