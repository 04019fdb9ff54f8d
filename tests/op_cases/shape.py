import numpy as np
import torch

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, X, Y, by_torch, case
from refgrad_helpers import values


def scatter_add(x, indices, source, axis=-1):
    return torch.scatter_add(x, axis, indices % x.shape[axis], source)


def split(x, sizes, axis=0):
    return tuple(np.split(x, np.cumsum(sizes)[:-1], axis))


def cases():
    for x, shape in [(CUBE, (4, -1)), (CUBE, (2, 1, 12)), (SCALAR, (1, 1)), (ONE, ())]:
        yield case("reshape", np.reshape, x, shape=shape)
    yield case("reshape", np.reshape, EMPTY, shape=(0, 5))
    yield case("reshape", np.reshape, EMPTY, shape=(3, 0))
    yield case("permute_dims", np.permute_dims, CUBE, axes=(1, -1, 0))
    yield case("permute_dims", np.permute_dims, SCALAR, axes=())
    yield case("expand_dims", np.expand_dims, X, axis=-2)
    yield case("expand_dims", np.expand_dims, SCALAR, axis=0)
    yield case("broadcast_to", np.broadcast_to, values(3, 1), shape=(2, 3, 4))
    yield case("broadcast_to", np.broadcast_to, ONE, shape=(1, 0))
    yield case("concat", lambda *xs, axis: np.concat(xs, axis), X, values(2, 1), Y, axis=-1)
    yield case("concat", lambda *xs: np.concat(xs), EMPTY, X)
    yield case("concat", lambda *xs: np.concat(xs), X, np.arange(3)[None])
    yield case("stack", lambda *xs, axis: np.stack(xs, axis), X, Y, axis=-2)
    yield case("stack", lambda *xs: np.stack(xs), SCALAR)
    yield case("split", split, CUBE, sizes=(1, 0, 3), axis=-1)
    yield case("unstack", np.unstack, CUBE, axis=1)
    yield case("unstack", np.unstack, ONE)
    yield case("flip", np.flip, CUBE)
    yield case("flip", np.flip, SCALAR)
    yield case("tril", np.tril, CUBE, k=-1)
    yield case("tril", np.tril, EMPTY)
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
