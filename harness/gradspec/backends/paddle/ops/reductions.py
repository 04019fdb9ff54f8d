"""Reductions and scans."""

from gradspec.backends.base import Unsupported
from gradspec.backends.source import literal
from gradspec.backends.templates import Code, Template
from refgrad.ops.define import Axes


def _std(x: Code, axis: Axes, correction: float, keepdims: bool) -> str:
    if correction not in (0, 1):
        raise Unsupported("paddle.std takes a correction of 0 or 1 only")
    return f"paddle.std({x}, {literal(axis)}, unbiased={bool(correction)}, keepdim={keepdims})"


def _logsumexp(x: Code, axis: Axes, keepdims: bool) -> str:
    if x.ndim > 4:
        raise Unsupported("paddle.logsumexp takes 4 axes at most")
    return f"paddle.logsumexp({x}, {literal(axis)}, keepdim={keepdims})"


TEMPLATES: dict[str, Template] = {
    **{
        op: f"paddle.{op}({{x}}, {{axis}}, keepdim={{keepdims}})"
        for op in ("sum", "mean", "prod", "max", "min")
    },
    "var": "paddle.var({x}, {axis}, keepdim={keepdims}, correction={correction})",
    "std": _std,
    "logsumexp": _logsumexp,
    "vector_norm": "paddle.linalg.vector_norm({x}, {ord}, {axis}, keepdim={keepdims})",
    "cumsum": "paddle.cumsum({x}, {axis})",
    "cumprod": "paddle.cumprod({x}, {axis})",
    "sort": "paddle.sort({x}, {axis}, descending={descending})",
}
