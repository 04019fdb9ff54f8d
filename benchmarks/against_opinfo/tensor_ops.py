"""The OpInfos of arithmetic, reductions and linear algebra, by full name."""

import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    named,
    plain,
    require,
)

_SAME_NAME = """
    abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfc erfinv exp exp2 expm1 floor
    i0 lgamma log log10 log1p log2 reciprocal round rsqrt sigmoid sign sin sinc sinh sqrt square tan
    tanh trunc atan2 copysign fmax fmin fmod hypot logaddexp maximum minimum remainder xlogy pow
    ldexp lerp masked_select matmul outer kron trace matrix_exp special.i1 linalg.det
    linalg.inv linalg.slogdet linalg.svdvals linalg.qr
"""
_OTHER_NAME = {
    "neg": "negative",
    "mul": "multiply",
    "div.no_rounding_mode": "divide",
    "true_divide": "divide",
    "float_power": "pow",
    "max.binary": "maximum",
    "min.binary": "minimum",
    "clamp": "clip",
    "clamp_min": "clip",
    "pinverse": "pinv",
    **dict.fromkeys(("mm", "bmm", "mv", "dot"), "matmul"),
}
_REDUCES = "axis keepdims"


def _scaled(op):
    return Translation(op, lambda f, x, y, alpha=1: f(x, y if alpha == 1 else y * alpha))


def _moment(op):
    def call(function, x, *args, unbiased=True, correction=None, **kwargs):
        correction = int(args[0] if args else unbiased) if correction is None else correction
        return named(op, correction=correction).call(function, x, **kwargs)

    return Translation(op, call)


def _quantile(function, x, q, dim=None, keepdim=False, **options):
    return function(x, q, axis=dim if x.ndim else None, keepdims=keepdim, **options)


def _masked_fill(function, x, mask, value):
    return function(rg.broadcast_to(x, shape=np.broadcast_shapes(x.shape, mask.shape)), mask, value)


def _solve(function, a, b):
    if b.ndim > 1 and b.shape == a.shape[:-1]:  # PyTorch reads this as a batch of vectors.
        return function(a, b[..., None])[..., 0]
    return function(a, b)


def _pinv(function, x, rtol=None, hermitian=False):
    require(np.ndim(rtol) == 0 or len(np.unique(rtol)) <= 1, "an rtol for each matrix")
    return function(x, rtol=None if rtol is None else float(np.max(rtol, initial=0)))


def _matrix_norm(function, x, ord, dim, keepdim):
    last = [axis % x.ndim for axis in dim]
    order = [*(axis for axis in range(x.ndim) if axis not in last), *last]
    norm = function(rg.permute_dims(x, axes=order), ord=ord, keepdims=keepdim)
    return rg.permute_dims(norm, axes=np.argsort(order).tolist()) if keepdim else norm


def _einsum(function, operands, equation):
    return function(*operands, equation=equation)


TRANSLATIONS = {
    **{name: plain(name.rpartition(".")[2]) for name in _SAME_NAME.split()},
    **{name: plain(op) for name, op in _OTHER_NAME.items()},
    "add": _scaled("add"),
    "sub": _scaled("subtract"),
    "clamp_max": named("clip", "max"),
    "masked_fill": Translation("masked_fill", _masked_fill),
    "logit": named("logit", "eps"),
    "where": Translation("where", lambda f, x, condition, y: f(condition, x, y)),
    "double": Translation("astype", lambda f, x, **_: f(x, dtype="float64")),
    **{op: named(op, _REDUCES, "dtype") for op in ("sum", "mean", "prod", "nansum", "nanmean")},
    **{op: named(op, _REDUCES) for op in ("logsumexp", "median")},
    **{
        name: named(op, _REDUCES)
        for op in ("max", "min")
        for name in (f"a{op}", f"{op}.reduction_with_dim", f"{op}.reduction_no_dim")
    },
    **{op + variant: _moment(op) for op in ("var", "std") for variant in ("", ".unbiased")},
    **{op: named(op, "axis", "dtype") for op in ("cumsum", "cumprod", "softmax", "log_softmax")},
    **{op: named(op, "axis") for op in ("cummax", "cummin", "logcumsumexp")},
    "linalg.vector_norm": named("vector_norm"),
    "quantile": Translation("quantile", _quantile),
    "diff": named("diff", "n axis prepend append"),
    "sort": named("sort", "axis descending", "stable", axis=-1),
    "topk": named("topk", "k axis largest sorted", "sorted", axis=-1),
    "kthvalue": named("kthvalue", "k axis keepdims", axis=-1),
    **dict.fromkeys(("addmm", "addmm.decomposed"), named("addmm", "a b")),
    "linalg.vecdot": named("vecdot", "y"),
    "linalg.cross": named("cross", "y"),
    "tensordot": Translation("tensordot", lambda f, x, y, dims: f(x, y, axes=dims)),
    "einsum": Translation("einsum", _einsum),
    "cdist": named("cdist", "y p compute_mode"),
    "linalg.solve": Translation("solve", _solve),
    "linalg.solve_triangular": named("solve_triangular", "b"),
    **dict.fromkeys(("cholesky", "linalg.cholesky"), named("cholesky")),
    **{f"linalg.{op}": named(op, drop="UPLO") for op in ("eigh", "eigvalsh")},
    "linalg.svd": named("svd"),
    "linalg.pinv": Translation("pinv", _pinv),
    "linalg.pinv.singular": Translation("pinv", lambda f, a, b: f(a @ rg.matrix_transpose(b))),
    "linalg.matrix_power": named("matrix_power", "n"),
    "linalg.matrix_norm": Translation("matrix_norm", _matrix_norm),
}
