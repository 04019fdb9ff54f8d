import numpy as np
import pytest
import torch

from refgrad_helpers import positive, values

F = torch.nn.functional
X, Y, P = values(2, 3), values(2, 3, seed=1), positive(2, 3)
CUBE, IMAGE = values(2, 3, 4), values(2, 4, 5, 6)
SCALAR, ONE, EMPTY = values(), values(1), values(0, 3)
LABELS = np.array([2, 0, 1, 2])


def case(name, expected, *arrays, **options):
    """`expected` is called as the op is, on arrays."""
    label = f"{name}{[array.shape for array in arrays]}{options or ''}".replace(" ", "")
    return pytest.param(name, expected, arrays, options, id=label)


def by_torch(function):
    def expected(*arrays, **options):
        return function(*map(torch.tensor, arrays), **options).numpy()

    return expected
