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


def _index_fill(function, x, dim, index, value):
    return rg.reshape(function(vector(x), index, value, axis=dim), shape=x.shape)


def _index_copy(function, x, dim, index, source, **options):
    return rg.reshape(
        function(vector(x), index, vector(source), axis=dim, **options), shape=x.shape
    )


def _index_reduce(function, x, dim, index, source, reduce, include_self):
    options = {"reduce": reduce.removeprefix("a"), "include_self": include_self}
    return _index_copy(function, x, dim, index, source, **options)


def _segment_reduce(function, x, reduce, axis, unsafe, initial, **segments):
    """Reduce row by row, since in PyTorch each row in front of `axis` has its own segments."""
    ((keyword, counts),) = segments.items()
    if axis:
        rows = (
            _segment_reduce(function, x[n], reduce, axis - 1, unsafe, initial, **{keyword: own})
            for n, own in enumerate(counts)
        )
        return rg.stack(list(rows))
    # With `unsafe`, the segments may end before the axis does.
    covered_rows = x[: counts.sum() if keyword == "lengths" else counts[-1]]
    return function(covered_rows, reduce=reduce, initial=initial, **{keyword: counts.tolist()})


def _with_source(op, positional):
    """Translate a call whose second tensor is followed by options, which `positional` names."""

    def call(function, x, source, *args, **options):
        return function(x, source, **dict(zip(positional.split(), args, strict=False)), **options)

    return Translation(op, call)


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
    "masked_scatter": plain("masked_scatter"),
    "index_fill": Translation("index_fill", _index_fill),
    "index_copy": Translation("index_copy", _index_copy),
    **{
        f"index_reduce.{name}": Translation("index_reduce", _index_reduce)
        for name in ("prod", "mean", "amax", "amin")
    },
    **{
        f"_segment_reduce.{name}": Translation("segment_reduce", _segment_reduce)
        for name in ("lengths", "offsets")
    },
    "put": Translation("put", lambda f, x, index, source, add: f(x, index, source, accumulate=add)),
    "diagonal_scatter": _with_source("diagonal_scatter", "offset axis1 axis2"),
    "as_strided_scatter": _with_source("as_strided_scatter", "size stride"),
}
