"""Inputs, derivatives and comparisons shared by the tests of refgrad."""

import math
import weakref
from contextlib import contextmanager
from unittest import mock

import numpy as np

import refgrad as rg
from refgrad.autodiff import as_tuple
from refgrad.graph import Symbol
from refgrad.tape import Saved


def values(*shape, seed=0):
    """Distinct magnitudes in (0.2, 1.7) with mixed signs, so that no step crosses a kink."""
    rng = np.random.default_rng([seed, *shape])
    size = math.prod(shape)
    magnitudes = 0.2 + 1.5 * (rng.permutation(size) + rng.uniform(0.2, 0.8, size)) / max(size, 1)
    return (magnitudes * rng.choice([-1, 1], size)).reshape(shape)


def complex_values(*shape, seed=0):
    return np.asarray(values(*shape, seed=seed) + 1j * values(*shape, seed=seed + 100))


def like(x, seed):
    """Values in the shape of `x`, which are complex if it is."""
    return (complex_values if x.dtype.kind == "c" else values)(*x.shape, seed=seed)


def positive(*shape, seed=0):
    return np.asarray(np.abs(values(*shape, seed=seed)))


def invertible(*shape):
    return values(*shape) + 5 * np.eye(shape[-1])


def leaf(data, dtype=np.float64):
    return rg.tensor(data, dtype, requires_grad=True)


def leaves(arrays):
    return [rg.tensor(array, requires_grad=array.dtype.kind not in "biu") for array in arrays]


def dense(gradient, primal):
    return np.zeros(primal.shape, primal.dtype) if gradient is None else gradient.numpy()


def gradient(function, data, dtype=np.float64):
    """The gradient of the sum of the outputs."""
    x = leaf(data, dtype)
    return dense(rg.grad(function(x), x)[0], x)


def hessian(function, data, dtype=np.float64):
    """Reverse over reverse, for the sum of the outputs, with the input flattened."""
    x = leaf(data, dtype)
    (first,) = rg.grad(function(x), x, create_graph=True)
    basis = np.eye(x.size, dtype=dtype).reshape(x.size, *x.shape)
    rows = [dense(rg.grad(first, x, [row], retain_graph=True)[0], x) for row in basis]
    return np.reshape(rows, (x.size, x.size))


def weighted(outputs, seed):
    """A scalar with uneven weights. With weights of one, softmax has no gradient to get wrong."""
    terms = [
        rg.sum(rg.real(y * like(y, seed + index)))
        for index, y in enumerate(as_tuple(outputs))
        if y is not None
    ]
    return sum(terms, rg.tensor(0.0))


def derivatives(function, inputs):
    """The outputs, the gradients, and a second derivative for each input, as arrays."""
    outputs = as_tuple(function(*inputs))
    loss = weighted(outputs, 10)
    first = rg.grad(loss, inputs, retain_graph=True)
    second = rg.grad(weighted(rg.grad(loss, inputs, create_graph=True), 20), inputs)
    return [y.numpy() for y in outputs] + [*map(dense, first + second, [*inputs, *inputs])]


def assert_close(actual, expected, rtol=1e-12, atol=1e-13):
    actual = actual.numpy() if isinstance(actual, rg.Tensor) else np.asarray(actual)
    wide = np.complex128 if np.iscomplexobj(actual) else np.float64
    expected = np.asarray(expected, wide)
    assert actual.shape == expected.shape
    np.testing.assert_allclose(actual.astype(wide), expected, rtol, atol, equal_nan=False)


def assert_all_close(actual, expected):
    for one, other in zip(actual, expected, strict=True):
        assert one.dtype == other.dtype
        assert_close(one, other)


def assert_matches_finite_differences(function, arrays):
    """First and second derivatives along a random direction in each float input."""

    def losses(inputs):
        loss = weighted(function(*inputs), 10)
        return loss, weighted(rg.grad(loss, inputs, create_graph=True), 20)

    inputs = leaves(arrays)
    exact = [rg.grad(loss, inputs, retain_graph=True) for loss in losses(inputs)]
    step = 1e-4
    for index, x in enumerate(inputs):
        if not x.requires_grad:
            continue
        direction = like(x, 30)
        slopes = np.zeros(2)
        # The five-point rule errs by about step ** 4 + eps / step, which is 1e-11.
        for offset, weight in [(-2, 1), (-1, -8), (1, 8), (2, -1)]:
            moved = list(inputs)
            moved[index] = leaf(arrays[index] + offset * step * direction, direction.dtype)
            slopes += weight / (12 * step) * np.array([loss.numpy() for loss in losses(moved)])
        for gradients, slope in zip(exact, slopes, strict=True):
            found = dense(gradients[index], x)
            assert found.shape == x.shape
            assert_close(np.sum(found.conj() * direction).real, slope, rtol=1e-8, atol=1e-8)


class Counted:
    """A function that counts its calls."""

    def __init__(self, function):
        self.function = function
        self.calls = 0

    def __call__(self, *arguments, **options):
        self.calls += 1
        return self.function(*arguments, **options)


class SavedArrays:
    """Weak references to the arrays that were saved for backward, to show when they are freed."""

    def __init__(self):
        self.references = weakref.WeakValueDictionary()
        self.peak = 0

    @property
    def alive(self):
        return len(self.references)


@contextmanager
def saved_arrays():
    """Track the arrays that are saved for backward in this block. Traced symbols do not count."""
    tracked, save = SavedArrays(), Saved.__init__

    def save_and_track(saved, value):
        if not isinstance(value, Symbol):
            tracked.references[id(value)] = value
            tracked.peak = max(tracked.peak, tracked.alive)
        save(saved, value)

    with mock.patch.object(Saved, "__init__", save_and_track):
        yield tracked
