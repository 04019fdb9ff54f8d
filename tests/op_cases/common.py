from functools import reduce
from importlib import import_module

import numpy as np
import pytest

from refgrad_helpers import positive, values


class LazyTorch:
    """A dotted name in PyTorch that imports PyTorch only when it is called."""

    def __init__(self, *path):
        self._path = path

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return LazyTorch(*self._path, name)

    def __call__(self, *arguments, **options):
        return reduce(getattr, self._path, import_module("torch"))(*arguments, **options)


torch = LazyTorch()
F = torch.nn.functional
X, Y, P = values(2, 3), values(2, 3, seed=1), positive(2, 3)
CUBE, IMAGE = values(2, 3, 4), values(2, 4, 5, 6)
SCALAR, ONE, EMPTY = values(), values(1), values(0, 3)
LABELS = np.array([2, 0, 1, 2])


def case(name, expected, *arrays, **options):
    """Describe one call of an op. `expected` gets the same arrays and options as the op."""
    label = f"{name}{[array.shape for array in arrays]}{options or ''}".replace(" ", "")
    return pytest.param(name, expected, arrays, options, id=label)


def by_torch(function):
    """Make a PyTorch function take and return arrays. A test that calls it needs a framework."""

    def expected(*arrays, **options):
        return function(*map(torch.tensor, arrays), **options).numpy()

    expected.needs_framework = True
    return expected
