"""Adapters whose device behaves like an accelerator: it lacks float64, or stops after an error."""

import os

import numpy as np

import gradspec
import one_page
from one_page import Tiny, Var

FATAL = 0.75
STICKY = "error 700: the queue was lost"


class Asserts(Tiny):
    """After `tanh` of one value, every use of the device raises, as after a device-side assert."""

    def __init__(self):
        self.ops = {**Tiny.ops, "tanh": self.tanh}
        self.is_dead, self.rank = False, 0

    def use_device(self, device):
        self.device = device

    def alive(self):
        if self.is_dead:
            raise RuntimeError(f"{STICKY}\nAdvice that is the same for every error.")

    def tanh(self, x):
        if self.strikes(x.value) and "FIXED" not in os.environ:
            self.is_dead = True
            self.strike()
        return one_page.tanh(x)

    def strikes(self, x):
        return np.any(x == FATAL)

    def strike(self):
        self.alive()

    def array(self, value, dtype):
        self.alive()
        return super().array(value, dtype)


class FailsLater(Asserts):
    """The case itself returns right numbers. Only the next use of the device raises."""

    def strike(self):
        pass


class RefusesMeanwhile(Asserts):
    def strike(self):
        raise gradspec.Unsupported("a later op refuses, before the kernel's error has arrived")


class FailsOnOneRank(FailsLater):
    def join(self, rank, ranks, folder):
        self.rank = rank

    def strikes(self, x):
        return self.rank == 1 and super().strikes(x)

    def distribute(self, tensor, axis):
        return tensor

    def local_shapes(self, tensor):
        return [(len(tensor.value) // 2,)]


class RefusesFloat64(Tiny):
    def use_device(self, device):
        self.device = device

    def array(self, value, dtype):
        if dtype == "float64" and self.device == "mps":
            return self.float64(value)
        return super().array(value, dtype)

    def float64(self, value):
        raise TypeError("there is no float64 here")


class NarrowsFloat64(RefusesFloat64):
    def float64(self, value):
        return Var(value.astype(np.float32))


class OnlyStoresFloat64(RefusesFloat64):
    def __init__(self):
        self.ops = {"tanh": self.tanh}

    def float64(self, value):
        return Var(value)

    def tanh(self, x):
        if x.value.dtype == np.float64 and self.device == "mps":
            raise ValueError("no kernel takes float64")
        return one_page.tanh(x)


class OnlyFloat64(RefusesFloat64):
    dtypes = ("float64",)
