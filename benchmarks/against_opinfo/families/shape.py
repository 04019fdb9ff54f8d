import numpy as np

from against_opinfo.translation import (
    Translation,
    functional,
    named,
    vector,
)

_PADDINGS = "constant reflect replicate replicate_negative circular"


def _expand(function, x, shape):
    sizes = (*[1] * (len(shape) - x.ndim), *x.shape)
    return function(
        x, shape=[old if new < 0 else new for old, new in zip(sizes, shape, strict=True)]
    )


def _split(function, x, sizes, dim=0):
    if isinstance(sizes, int):
        whole, rest = divmod(x.shape[dim], sizes)
        sizes = [sizes] * whole + ([rest] if rest else [])
    return function(x, sizes=sizes, axis=dim)


def _squeeze(function, x, dim=None):
    """Leave out the axes whose size is not 1, which PyTorch ignores."""
    if dim is not None:
        dim = [int(axis) for axis in np.ravel(dim) if x.ndim and x.shape[axis] == 1]
    return function(x, axis=dim)


def _concat(function, arrays, dim=0):
    """Leave out empty vectors, which PyTorch ignores among tensors of another rank."""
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


def _swapaxes(function, x, dim0, dim1):
    found = function(vector(x), axis1=dim0, axis2=dim1)
    return found if x.ndim else found[0]


def _tensor_split(function, x, parts, dim=0):
    return function(x, indices_or_sections=_constant(parts), axis=dim)


def _of_all(function, *arrays, **options):
    return function(arrays, **options)


def _sum_to_size(function, x, *size):
    return function(x, size=size if isinstance(size[0], int) else size[0])


_FUNCTIONAL = {
    **{f"pad.{mode}": named("pad", "pad mode value") for mode in _PADDINGS.split()},
}
TRANSLATIONS = {
    **functional(_FUNCTIONAL),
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
    "transpose": Translation("swapaxes", _swapaxes),
    "movedim": named("moveaxis", "source destination"),
    "tensor_split": Translation("array_split", _tensor_split),
    "unflatten": named("unflatten", "axis sizes"),
    "diag": named("diag", "offset"),
    "broadcast_tensors": Translation("broadcast_arrays", _of_all),
    "meshgrid.variadic_tensors": Translation("meshgrid", _of_all),
    "meshgrid.list_of_tensors": named("meshgrid"),
    "rot90": named("rot90", "k axes"),
    "block_diag": Translation("block_diag", _of_all),
    "as_strided": named("as_strided", "size stride"),
    "sum_to_size": Translation("sum_to_size", _sum_to_size),
}
