import numpy as np

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, F, X, by_torch, case, torch
from refgrad_helpers import values


def setitem(x, value, key):
    x = x.copy()
    x[key] = value
    return x


def put_along_axis(x, indices, written, axis=-1):
    x = x.copy()
    np.put_along_axis(x, indices, written, axis)
    return x


def scatter_reduce(x, indices, source, axis, reduce, include_self, allow_negative_indices):
    name = {"max": "amax", "min": "amin"}.get(reduce, reduce)
    return x.scatter_reduce(axis, indices % x.shape[axis], source, name, include_self=include_self)


def index_add(x, indices, source, axis=0, alpha=1, allow_negative_indices=False):
    return torch.index_add(x, axis, indices % x.shape[axis], source, alpha=alpha)


def index_put(x, indices, written, accumulate=False):
    return torch.index_put(x, tuple(indices), written, accumulate)


def embedding_bag(indices, weight, offsets=None, scales=None, **options):
    return F.embedding_bag(indices, weight, offsets, per_sample_weights=scales, **options)


def scatter_add(x, indices, source, axis=-1):
    return torch.scatter_add(x, axis, indices % x.shape[axis], source)


def gathers_and_scatters():
    for key in [-1, (1, 2, 0), np.s_[..., None, ::-2], np.s_[:, [0, 0, -1]], np.s_[:, 2:2]]:
        yield case("getitem", lambda x, key: x[key], CUBE, key=key)
    yield case("getitem", lambda x, key: x[key], SCALAR, key=None)
    for indices in ([[2, -1], [0, 0]], 1, np.zeros(0, int)):
        yield case("take", np.take, CUBE, np.array(indices), axis=1)
    yield case("take", np.take, values(200), np.array([1, -100], np.int8), axis=0)
    yield case("take", np.take, values(3), np.array([2, 2], np.uint64), axis=0)
    indices = np.array([[1, -1, 0], [1, 0, 0], [-2, 1, 0]])
    yield case("take_along_axis", np.take_along_axis, X, indices, axis=0)
    yield case("take_along_axis", np.take_along_axis, EMPTY, np.zeros((0, 2), int), axis=1)
    yield case("scatter_add", by_torch(scatter_add), X, indices, values(3, 3), axis=0)
    yield case("scatter_add", by_torch(scatter_add), X, np.zeros((2, 0), int), values(2, 0))


def writes():
    yield case("setitem", setitem, CUBE, values(2, 1), key=np.s_[-1, ::-2])
    yield case("setitem", setitem, X, SCALAR, key=np.s_[:, 1:1])
    yield case("put_along_axis", put_along_axis, X, np.array([[-1, 0], [1, 2]]), values(2, 2))
    yield case("put_along_axis", put_along_axis, X, np.array([[1, 0, -2]]), SCALAR, axis=0)
    indices = np.array([[0, 2], [-3, 2], [0, 0]])
    for number, reduce in enumerate(("sum", "prod", "mean", "max", "min") * 2):
        options = {"reduce": reduce, "include_self": number < 5, "allow_negative_indices": True}
        arrays = values(3, 2), indices, values(3, 2, seed=1)
        yield case("scatter_reduce", by_torch(scatter_reduce), *arrays, axis=0, **options)
    options = {"axis": 1, "alpha": -0.3, "allow_negative_indices": True}
    yield case("index_add", by_torch(index_add), X, np.array([2, -1]), values(2, 2), **options)
    yield case("index_add", by_torch(index_add), X, np.array(1), values(1, 3))
    yield case("index_put", by_torch(index_put), CUBE, np.array([[1, 0], [-1, 2]]), values(4))
    yield case("index_put", by_torch(index_put), X, np.array([-1, 1]), SCALAR)
    yield case("index_put", by_torch(index_put), X, np.array([[1, -1]]), X, accumulate=True)
    # The start 5 is clamped to 1, and -3 counts from the end.
    block, starts = np.s_[1:, :2], np.array([5, -3])
    yield case(
        "dynamic_update_slice", lambda x, new, _: setitem(x, new, block), X, values(1, 2), starts
    )
    yield case("dynamic_slice", lambda x, *_, **__: x[block], X, starts, slice_sizes=(1, 2))
    yield case("dynamic_slice", lambda x, *_, **__: x, ONE, np.array([-9]), slice_sizes=(1,))


def lookups():
    mask = np.array([True, False, True])
    yield case("masked_select", lambda x, mask, size: x[:, mask].ravel(), X, mask, size=4)
    # These indices leave the gradient a derivative: none is the padding, and none repeats.
    table, lookup = values(4, 2), by_torch(F.embedding)
    yield case("embedding", lookup, np.array([[1, 3], [1, 0]]), table, padding_idx=-2)
    yield case("embedding", lookup, np.array(2), table, scale_grad_by_freq=True)
    bag, indices = by_torch(embedding_bag), np.array([1, 3, 1, 2, 0])
    for mode in ("sum", "mean", "max"):
        yield case("embedding_bag", bag, indices, table, np.array([0, 3, 3, 4]), mode=mode)
        yield case(
            "embedding_bag", bag, np.array([[1, 2], [2, 2]]), table, mode=mode, padding_idx=2
        )
    options = {"mode": "sum", "include_last_offset": True}
    yield case("embedding_bag", bag, indices, table, np.array([0, 2, 5]), values(5), **options)
    yield case("embedding_bag", bag, np.array([[1, 2]]), table, scale_grad_by_freq=True)


def index_fill(x, indices, value, axis=0):
    return torch.index_fill(x, axis, indices, value)


def index_copy(x, indices, source, axis=0, allow_negative_indices=False):
    return torch.index_copy(x, axis, indices % x.shape[axis], source)


def index_reduce(x, indices, source, reduce, axis, include_self, allow_negative_indices):
    """Fold the slices that arrive at each position, one position at a time."""
    result, slices = np.moveaxis(x, axis, 0).copy(), np.moveaxis(source, axis, 0)
    for position in set(indices % len(result)):
        terms = [result[position]] * include_self + [*slices[indices % len(result) == position]]
        result[position] = getattr(np, reduce)(terms, axis=0)
    return np.moveaxis(result, 0, axis)


def segment_reduce(x, reduce, axis=0, initial=None, bucket_size=None, **segments):
    leading = x.shape[: axis % x.ndim]
    segments = {key: torch.tensor(own).repeat(*leading, 1) for key, own in segments.items()}
    return torch.segment_reduce(x, reduce, axis=axis, initial=initial, **segments)


def diagonal_scatter(x, source, offset=0, axis1=0, axis2=1):
    return torch.diagonal_scatter(x, source, offset, axis1, axis2)


def slice_writes():
    yield case("index_fill", by_torch(index_fill), CUBE, np.array([2, -1, 0]), SCALAR, axis=1)
    yield case("index_fill", by_torch(index_fill), X, np.array(1), SCALAR)
    yield case("index_fill", by_torch(index_fill), EMPTY, np.zeros(0, int), SCALAR)
    options = {"axis": -1, "allow_negative_indices": True}
    yield case("index_copy", by_torch(index_copy), X, np.array([-1, 0]), values(2, 2), **options)
    yield case("index_copy", by_torch(index_copy), X, np.array(1), values(1, 3))
    arrays = X, np.array([2, -1, 0]), values(2, 3, seed=1)
    for number, reduce in enumerate(("prod", "mean", "max", "min") * 2):
        own = {"reduce": reduce, "include_self": number < 4}
        yield case("index_reduce", index_reduce, *arrays, **own, **options)


def segments():
    reduced = by_torch(segment_reduce)
    for reduce in ("sum", "prod", "mean", "max", "min"):
        yield case("segment_reduce", reduced, values(5, 2), reduce=reduce, lengths=(3, 2))
        options = {"offsets": (0, 3, 3, 4), "axis": -1, "initial": 0.25}
        yield case("segment_reduce", reduced, CUBE, reduce=reduce, **options)
    for reduce in ("sum", "prod"):
        yield case("segment_reduce", reduced, X, reduce=reduce, lengths=(0, 2), bucket_size=1)


def flat_writes():
    masked, mask = by_torch(torch.masked_scatter), np.array([True, False, True])
    yield case("masked_scatter", masked, X, mask, values(3, 2))
    yield case("masked_scatter", masked, values(2, 1), mask, values(4))
    yield case("masked_scatter", masked, X, np.array(False), values(0))
    yield case("put", by_torch(torch.put), X, np.array([[-1], [1]]), values(2))
    yield case("put", by_torch(torch.put), X, np.array([4, -2, 0]), values(3), accumulate=True)
    yield case("put", by_torch(torch.put), SCALAR, np.array(0), ONE)
    diagonal = by_torch(diagonal_scatter)
    yield case("diagonal_scatter", diagonal, X, values(2))
    yield case("diagonal_scatter", diagonal, CUBE, values(3, 2), offset=-1, axis1=-1, axis2=0)
    yield case("diagonal_scatter", diagonal, X, values(0), offset=4)
    strided = by_torch(torch.as_strided_scatter)
    options = {"size": (3, 2), "stride": (2, 3), "storage_offset": 1}
    yield case("as_strided_scatter", strided, values(3, 3), values(3, 2), **options)
    yield case("as_strided_scatter", strided, X, SCALAR, size=(), stride=())


def cases():
    yield from gathers_and_scatters()
    yield from writes()
    yield from lookups()
    yield from slice_writes()
    yield from segments()
    yield from flat_writes()
