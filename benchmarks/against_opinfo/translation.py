"""Helpers that translate a PyTorch call into a call of one refgrad op."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import refgrad as rg

_RENAMED = {"dim": "axis", "keepdim": "keepdims", "dim1": "axis1", "dim2": "axis2"}


class Unmapped(Exception):
    """refgrad's op cannot express a sample. The message says why."""


@dataclass(frozen=True)
class Translation:
    op: str
    call: Callable
    """A function of refgrad's op and PyTorch's arguments, which hold refgrad tensors."""


def named(op, positional="", drop="", **defaults):
    """Translate by renaming. `positional` names PyTorch's arguments after the first."""

    def call(function, x, *args, **kwargs):
        names = positional.split()
        given = {_RENAMED.get(key, key): value for key, value in kwargs.items()}
        given = defaults | dict(zip(names[: len(args)], args, strict=True)) | given
        given = {key: value for key, value in given.items() if key not in drop.split()}
        if given.get("axis") in ((), []) and op != "squeeze":
            given["axis"] = None
        # PyTorch accepts the axes 0 and -1 for a scalar.
        if isinstance(x, rg.Tensor) and not x.ndim and given.get("axis") is not None:
            return rg.reshape(function(rg.reshape(x, shape=(1,)), **given), shape=())
        return function(x, **given)

    return Translation(op, call)


def plain(op):
    return Translation(op, lambda function, *args: function(*args))


def functional(translations):
    """Put the prefix of `torch.nn.functional` in front of each name."""
    return {f"nn.functional.{name}": x for name, x in translations.items()}


def require(condition, reason):
    if not condition:
        raise Unmapped(reason)


def vector(x):
    return x if x.ndim else x[None]


def covered(index, dim):
    """Return the slices of the tensor that `index` covers. In PyTorch it may be the smaller."""
    return tuple(slice(None if a == dim % index.ndim else n) for a, n in enumerate(index.shape))


def scattering(op, **options):
    """Translate a scatter. PyTorch's `source` may be a number, or larger than its index."""

    def call(function, x, dim, index, source, *_, **kwargs):
        index = vector(index)
        if isinstance(source, rg.Tensor):
            source = vector(source)[tuple(map(slice, index.shape))]
        else:
            source = np.full(index.shape, source)
        part = covered(index, dim)
        found = function(vector(x)[part], index, source, axis=dim, **options, **kwargs)
        return rg.reshape(rg.setitem(vector(x), found, key=part), shape=x.shape)

    return Translation(op, call)
