"""The OpInfos that rearrange or index elements, by full name."""

import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    covered,
    named,
    scattering,
    vector,
)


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


TRANSLATIONS = {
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
}
