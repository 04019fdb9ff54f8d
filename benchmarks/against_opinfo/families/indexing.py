import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    covered,
    functional,
    named,
    plain,
    scattering,
    vector,
)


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


def _embedding(function, weight, indices, **options):
    """Swap the arguments, because these OpInfos take the weight first."""
    return function(indices, weight, **options)


_FUNCTIONAL = {
    **{op: Translation(op, _embedding) for op in ("embedding", "embedding_bag")},
}
TRANSLATIONS = {
    **functional(_FUNCTIONAL),
    "masked_select": plain("masked_select"),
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
