"""Adapters whose tanh takes its process down with it, each in its own way."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import one_page
from one_page import Tiny, Var

FATAL = 0.75


class Misbehaving(Tiny):
    def __init__(self):
        self.ops = {**Tiny.ops, "tanh": self.tanh}
        self.rank, self.calls = 0, 0

    def tanh(self, x):
        self.calls += 1
        if self.strikes(x.value) and "FIXED" not in os.environ:
            self.strike()
        return one_page.tanh(x)

    def strikes(self, x):
        return np.any(x == FATAL)

    def recompute(self, fn):
        return fn

    def join(self, rank, ranks, folder):
        self.rank = rank

    def distribute(self, tensor, axis):
        return tensor

    def local_shapes(self, tensor):
        return [tensor.value.shape]


class Segfaults(Misbehaving):
    def strike(self):
        ctypes.string_at(0)


class Aborts(Misbehaving):
    def strike(self):
        os.abort()


class Exits(Misbehaving):
    def strike(self):
        sys.exit(3)


class AbortsBesideAFork(Misbehaving):
    """The fork keeps the worker's pipes open."""

    def strike(self):
        if not os.fork():
            time.sleep(600)
        os.abort()


class TakesAllMemory(Misbehaving):
    def strike(self):
        held = []
        while len(held) < 200:  # So that a broken guard fails the test, and not the machine.
            held.append(np.ones(2**20))
            time.sleep(0.01)
        time.sleep(600)


class FloodsWithoutEnd(Misbehaving):
    def strike(self):
        while True:
            os.write(1, b"x" * 2**16)
            time.sleep(0.001)


class Floods(Misbehaving):
    def strike(self):
        print("x" * 2**25)
        print("x" * 2**25, file=sys.stderr)


class LosesARank(Misbehaving):
    """The other waits for it, as in a collective."""

    def strike(self):
        os.abort() if self.rank else time.sleep(600)


class AbortsAtTheSecondCall(Aborts):
    def strikes(self, x):
        return self.calls == 2


class Hangs(Misbehaving):
    """Always, with a child of its own. The file `hangs` counts how often."""

    def strikes(self, x):
        return True

    def strike(self):
        child = subprocess.Popen(["sleep", "600"])
        with Path("hangs").open("a") as hangs:
            print(child.pid, file=hangs)
        child.wait()


class LeavesAMess(Misbehaving):
    """Once its tanh has raised, nothing can be differentiated, which the probe does not show."""

    is_broken = False

    def vjp(self, fn, inputs, cotangents):
        if self.is_broken:
            raise RuntimeError("a level of the tape is still open")
        return super().vjp(fn, inputs, cotangents)

    def strikes(self, x):
        return np.any(x == 0)

    def strike(self):
        self.is_broken = True
        raise RuntimeError("tanh has no kernel for this number")


class HangsInReproducers(Hangs):
    """In a worker it is only wrong."""

    def tanh(self, x):
        return super().tanh(x) if sys.argv[0].endswith("repro.py") else Var(x.value)


class RaisesInForward(Misbehaving):
    def strike(self):
        raise ValueError("there is no kernel for this")


class RaisesInBackward(Misbehaving):
    def strikes(self, x):
        return False

    def vjp(self, fn, inputs, cotangents):
        if np.any(inputs[0].value == FATAL):
            raise ValueError("there is no kernel for this")
        return super().vjp(fn, inputs, cotangents)
