"""The OpInfos of `torch` and `torch.linalg`, by full name."""

import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    covered,
    named,
    plain,
    require,
    scattering,
    vector,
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


def _expand(function, x, shape):
    sizes = (*[1] * (len(shape) - x.ndim), *x.shape)
    return function(
        x, shape=[old if new < 0 else new for old, new in zip(sizes, shape, strict=True)]
    )


def _split(function, x, sizes, dim=0):
    if isinstance(sizes, int):
        whole, rest = divmod(x.shape[dim], sizes)
        sizes = [sizes] * whole + [rest] * bool(rest)
    return function(x, sizes=sizes, axis=dim)


def _squeeze(function, x, dim=None):
    """PyTorch passes over an axis whose size is not 1."""
    if dim is not None:
        dim = [int(axis) for axis in np.ravel(dim) if x.ndim and x.shape[axis] == 1]
    return function(x, axis=dim)


def _concat(function, arrays, dim=0):
    """PyTorch passes over an empty vector among tensors of another rank."""
    return function([x for x in arrays if x.shape != (0,)] or arrays, axis=dim)


def _flatten(function, x, start_dim=0, end_dim=-1):
    return function(vector(x), start_axis=start_dim, end_axis=end_dim)


def _unfold(function, x, dim, size, step):
    found = function(vector(x), axis=dim, size=size, step=step)
    return found if x.ndim else found[0]


def _repeat(function, x, repeats, dim=None, output_size=None):
    return function(x, repeats=_constant(repeats), axis=dim)


def _constant(x):
    return x.tolist() if isinstance(x, np.ndarray) else x


def _gather(function, x, dim, index):
    x, rows = vector(x), vector(index)
    if not rows.size:
        return rg.reshape(function(rg.flatten(x), rg.flatten(rows)), shape=index.shape)
    return rg.reshape(function(x[covered(rows, dim)], rows, axis=dim), shape=index.shape)


def _take_along_dim(function, x, index, dim=None):
    if dim is None:
        return function(rg.flatten(vector(x)), rg.flatten(vector(index)))
    others = np.broadcast_shapes(*(np.delete(t.shape, dim) for t in (x, index)))
    own, wanted = (np.insert(others, dim % x.ndim, t.shape[dim]).tolist() for t in (x, index))
    return function(rg.broadcast_to(x, shape=own), np.broadcast_to(index, wanted), axis=dim)


def _masked_fill(function, x, mask, value):
    return function(rg.broadcast_to(x, shape=np.broadcast_shapes(x.shape, mask.shape)), mask, value)


def _index_select(function, x, dim, index):
    found = function(vector(x), vector(index), axis=dim)
    return found if x.ndim else found[0]


def _index_add(function, x, dim, index, source, alpha=1):
    found = function(vector(x), vector(index), vector(source), axis=dim, alpha=alpha)
    return rg.reshape(found, shape=x.shape)


def _index_put(function, x, indices, values, accumulate):
    rows = np.nonzero(indices[0]) if indices[0].dtype == bool else indices
    return function(x, np.stack(rows), values, accumulate=accumulate)


def _slice_scatter(function, x, source, dim, start, end, step):
    return function(x, source, key=(*[slice(None)] * dim, slice(start, end, step)))


def _select_scatter(function, x, source, dim, index):
    starts = np.zeros(x.ndim, int)
    starts[dim] = index
    return function(x, rg.expand_dims(source, axis=dim), starts)


def _narrow(function, x, dim, start, length):
    sizes, starts = list(x.shape), np.zeros(x.ndim, int)
    sizes[dim], starts[dim] = length, int(start)
    return function(x, starts, slice_sizes=sizes)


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
    **dict.fromkeys(("reshape", "view"), named("reshape", "shape")),
    "permute": named("permute_dims", "axes"),
    "flatten": Translation("flatten", _flatten),
    **dict.fromkeys(("squeeze", "squeeze.multiple"), Translation("squeeze", _squeeze)),
    "unsqueeze": Translation("expand_dims", lambda f, x, dim: f(x, axis=dim)),
    **dict.fromkeys(("expand", "broadcast_to"), Translation("broadcast_to", _expand)),
    "cat": Translation("concat", _concat),
    "stack": named("stack", "axis"),
    **dict.fromkeys(("split", "split.list_args", "split_with_sizes"), Translation("split", _split)),
    "unbind": named("unstack", "axis"),
    "flip": Translation("flip", lambda f, x, dims: f(x, axis=dims)),
    "roll": named("roll", "shift axis"),
    **dict.fromkeys(("tile", "repeat"), named("tile", "repetitions")),
    "repeat_interleave": Translation("repeat", _repeat),
    "constant_pad_nd": named("pad", "pad value"),
    **{op: named(op, "k") for op in ("tril", "triu")},
    "diagonal": named("diagonal", axis1=0, axis2=1),
    "linalg.diagonal": named("diagonal"),
    "diag_embed": named("diag_embed"),
    "unfold": Translation("unfold", _unfold),
    "__getitem__": named("getitem", "key"),
    "slice_scatter": Translation("setitem", _slice_scatter),
    "select_scatter": Translation("dynamic_update_slice", _select_scatter),
    "narrow": Translation("dynamic_slice", _narrow),
    "take": Translation("take", lambda f, x, index: f(rg.flatten(vector(x)), index)),
    "index_select": Translation("take", _index_select),
    "gather": Translation("take_along_axis", _gather),
    "take_along_dim": Translation("take_along_axis", _take_along_dim),
    "scatter": scattering("put_along_axis"),
    "scatter_add": scattering("scatter_add"),
    **{
        f"scatter_reduce.{name}": scattering("scatter_reduce", reduce=name.removeprefix("a"))
        for name in ("sum", "prod", "mean", "amax", "amin")
    },
    "index_add": Translation("index_add", _index_add),
    "index_put": Translation("index_put", _index_put),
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
