import numpy as np
import scipy.linalg

from op_cases.common import CUBE, EMPTY, ONE, SCALAR, F, X, Y, by_torch, case, torch
from refgrad_helpers import values


def split(x, sizes, axis=0):
    return tuple(np.split(x, np.cumsum(sizes)[:-1], axis))


def rearrangements():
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
    for x, axis in [(values(5, 2, 2), 0), (ONE, 0), (EMPTY, 0), (EMPTY, -1)]:
        yield case("flip", np.flip, x, axis=axis)
    yield case("flip", np.flip, CUBE)
    yield case("flip", np.flip, SCALAR)
    yield case("tril", np.tril, CUBE, k=-1)
    yield case("tril", np.tril, EMPTY)
    yield case("matrix_transpose", np.matrix_transpose, CUBE)


def flatten(x, start_axis=0, end_axis=-1):
    return torch.flatten(x, start_axis, end_axis)


def diag_embed(x, offset=0, axis1=-2, axis2=-1):
    return torch.diag_embed(x, offset, axis1, axis2)


def unfold(x, axis, size, step):
    return x.unfold(axis, size, step)


def copies():
    yield case("flatten", by_torch(flatten), CUBE, start_axis=1)
    yield case("flatten", by_torch(flatten), CUBE, end_axis=-2)
    yield case("flatten", by_torch(flatten), SCALAR)
    yield case("squeeze", np.squeeze, values(1, 2, 1))
    yield case("squeeze", np.squeeze, values(1, 2, 1), axis=-1)
    yield case("roll", np.roll, X, shift=-8)
    yield case("roll", np.roll, CUBE, shift=(1, 2, 1), axis=(2, 1, -1))
    yield case("roll", np.roll, EMPTY, shift=1, axis=0)
    yield case("triu", np.triu, CUBE, k=1)
    for times in [(2,), (2, 1, 2), (0, 2)]:
        yield case("tile", lambda x, repetitions: np.tile(x, repetitions), X, repetitions=times)
    yield case("repeat", np.repeat, X, repeats=2)
    yield case("repeat", np.repeat, X, repeats=(2, 0, 1), axis=-1)
    yield case("unfold", by_torch(unfold), CUBE, axis=1, size=2, step=1)
    yield case("unfold", by_torch(unfold), values(8), axis=-1, size=2, step=4)
    yield case("diagonal", np.diagonal, CUBE, offset=-1, axis1=2, axis2=0)
    yield case("diagonal", np.diagonal, X, offset=5)
    yield case("diag_embed", by_torch(diag_embed), X)
    yield case("diag_embed", by_torch(diag_embed), X, offset=-1, axis1=2, axis2=0)
    for mode in ("constant", "reflect", "replicate", "circular"):
        yield case("pad", by_torch(F.pad), CUBE, pad=(3, 1, 0, 2), mode=mode)
    yield case("pad", by_torch(F.pad), X, pad=(-1, 2, 1, -2), value=0.3)
    yield case("pad", by_torch(F.pad), EMPTY, pad=(0, 0, 1, 1), value=2.0)
    yield case("pad", lambda x, v, pad: np.pad(x, 1, constant_values=v), X, SCALAR, pad=(1,) * 4)


def array_split(x, indices_or_sections, axis=0):
    return tuple(np.array_split(x, indices_or_sections, axis))


def unflatten(x, axis, sizes):
    return torch.unflatten(x, axis, sizes)


def moved_axes():
    yield case("swapaxes", np.swapaxes, CUBE, axis1=-1, axis2=0)
    yield case("swapaxes", np.swapaxes, X, axis1=1, axis2=-1)
    yield case("moveaxis", np.moveaxis, CUBE, source=0, destination=-1)
    yield case("moveaxis", np.moveaxis, values(2, 3, 1, 2), source=(-1, 0), destination=(1, 2))
    yield case("moveaxis", np.moveaxis, SCALAR, source=(), destination=())
    for parts in [3, 6, (1, 3), (-3, 9), (3, 1), ()]:
        yield case("array_split", array_split, CUBE, indices_or_sections=parts, axis=-1)
    yield case("unflatten", by_torch(unflatten), CUBE, axis=-1, sizes=(2, 1, -1))
    yield case("unflatten", by_torch(unflatten), EMPTY, axis=1, sizes=(-1, 1))
    for k in (1, 2, -1, 4):
        yield case("rot90", np.rot90, CUBE, k=k, axes=(-1, 0))
    yield case("rot90", np.rot90, X)


def diag(x, offset=0, padding_value=0):
    return np.diag(x - padding_value, offset) + padding_value


def as_strided(x, size, stride, storage_offset=0):
    return torch.as_strided(x, size, stride, storage_offset)


def grids_and_blocks():
    yield case("diag", diag, values(3), offset=-1, padding_value=0.3)
    yield case("diag", diag, values(0), offset=2)
    yield case("diag", diag, X, offset=1, padding_value=0.3)
    yield case("diag", diag, X, offset=-4)
    yield case("broadcast_arrays", np.broadcast_arrays, values(2, 1), values(3), SCALAR)
    yield case("broadcast_arrays", np.broadcast_arrays, EMPTY, ONE)
    yield case("meshgrid", np.meshgrid, values(2), values(3), values(4))
    yield case("meshgrid", np.meshgrid, values(2), SCALAR, values(3), indexing="ij")
    yield case("meshgrid", np.meshgrid, values(2), values(3), sparse=True)
    yield case("meshgrid", np.meshgrid, values(2))
    yield case("block_diag", scipy.linalg.block_diag, X, SCALAR, EMPTY, values(2), values(2, 0))
    yield case("as_strided", by_torch(as_strided), X, size=(2, 3), stride=(1, 1), storage_offset=2)
    yield case("as_strided", by_torch(as_strided), X, size=(2, 2), stride=(0, 5))
    yield case("as_strided", by_torch(as_strided), X, size=(), stride=(), storage_offset=4)
    yield case("as_strided", by_torch(as_strided), EMPTY, size=(0, 2), stride=(1, 1))
    for x, size in [(CUBE, (3, 1)), (CUBE, (1, 3, 4)), (X, ()), (SCALAR, ()), (EMPTY, (1, 3))]:
        yield case("sum_to_size", by_torch(lambda x, size: x.sum_to_size(size)), x, size=size)


def cases():
    yield from rearrangements()
    yield from copies()
    yield from moved_axes()
    yield from grids_and_blocks()
