"""Backends with one mistake each, which shows only at a real size. FIXED mends them."""

import time

import numpy as np

import refgrad as rg
from gradspec.backends.reference import Reference
from planted import broken, with_backward


def _without_the_tail(gradient, x, g):
    if gradient.size > 32768 and (tail := gradient.size % 16):
        gradient.flat[-tail:] = 0
    return gradient


TailDropped = with_backward("negative", _without_the_tail)


class _Summing(Reference):
    """Its `sum` adds up each row with `total`."""

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "sum": self.sum}

    def sum(self, x, *, axis=None, keepdims=False):
        right = rg.sum(x, axis=axis, keepdims=keepdims)
        if not (broken() and x.size and x.ndim):
            return right
        axes = range(x.ndim) if axis is None else np.ravel(axis)
        rows = np.moveaxis(x.numpy(), axes, range(-len(axes), 0)).reshape(right.size, -1)
        totals = rg.tensor(self.total(rows).reshape(right.shape), right.dtype)
        return totals + (right - rg.Tensor(right.value))


class PlainLoop(_Summing):
    """This one is right."""

    def total(self, rows):
        return np.cumsum(rows, -1, np.float32)[:, -1]


class HalfAccumulator(_Summing):
    def total(self, rows):
        accumulator = rows.dtype if rows.shape[-1] > 64 else np.float32
        return np.cumsum(rows, -1, accumulator)[:, -1]


class BlockCountedTwice(_Summing):
    def total(self, rows):
        is_split = self.threads > 1 and rows.shape[-1] > 8192
        return rows.sum(-1) + (rows[:, 4096:4160].sum(-1) if is_split else 0)


class EveryTailDropped(Reference):
    def numpy(self, tensor):
        array = np.array(super().numpy(tensor))
        if broken() and array.size > 2048 and array.dtype.kind == "f":
            array.flat[-1] += 1
        return array


class ThreadsIgnored(Reference):
    def set_threads(self, count):
        return 1


class SlowWhenLarge(Reference):
    """This one is right."""

    def numpy(self, tensor):
        time.sleep(600 if tensor.size > 2048 else 0)
        return super().numpy(tensor)
