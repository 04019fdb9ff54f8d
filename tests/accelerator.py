"""A stand-in for a GPU in PyTorch, and functions that stop it or a real one.

`check` takes every tensor for one on an accelerator. An op that raises on the CPU stops the device,
as a failed assertion in its GPU kernel would, and every later op then raises.
"""

from contextlib import contextmanager
from unittest import mock

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from gradspec.backends.torch.check.framework import Torch

ASSERTED = "CUDA error: device-side assert triggered"
ILLEGAL = "CUDA error: an illegal memory access was encountered"


class Accelerator(TorchDispatchMode):
    current = None

    def __init__(self, lacks_float64):
        super().__init__()
        self.lacks_float64, self.pending, self.error = lacks_float64, None, None

    def synchronize(self, *_):
        self.error = self.error or self.pending
        if self.error:
            raise RuntimeError(f"{self.error}\nAdvice that is the same for every error.")

    def __torch_dispatch__(self, op, _, args=(), kwargs=None):
        kwargs = kwargs or {}
        if any(hasattr(x, "is_on_host") for x in tree_leaves(args)):
            return op(*args, **kwargs)
        if self.error:
            self.synchronize()
        try:
            result = op(*args, **kwargs)
        except (IndexError, RuntimeError):
            self.pending = ASSERTED
            self.synchronize()
        if op.overloadpacket in (torch.ops.aten.to, torch.ops.aten._to_copy) and "device" in kwargs:
            result.is_on_host = True
        return result

    def tensor(self, plain):
        def make(framework, values, dtype, like):
            if dtype == "float64" and self.lacks_float64:
                raise TypeError("Cannot convert a MPS Tensor to float64 dtype")
            return plain(framework, values, dtype, like)

        return make


@contextmanager
def simulated(lacks_float64=False):
    device = Accelerator(lacks_float64)
    members = {"is_on_cpu": lambda *_: False, "wait_for_device": device.synchronize}
    with (
        mock.patch.multiple(Torch, tensor=device.tensor(Torch.tensor), **members),
        mock.patch.object(Accelerator, "current", device),
        device,
    ):
        yield device


def stop_the_device(x, error=ASSERTED):
    """Launch a kernel that fails. Nothing raises until the device is waited for."""
    if x.is_cpu:
        Accelerator.current.pending = error
    else:
        torch._assert_async(x.new_zeros((), dtype=torch.bool))


class Square(torch.autograd.Function):
    """It is right, but one of its passes stops the device for 33 rows."""

    @staticmethod
    def forward(ctx, x, phase, error):
        ctx.save_for_backward(x)
        ctx.failure = phase, error
        if phase == "forward" and len(x) == 33:
            stop_the_device(x, error)
        return x * x

    @staticmethod
    def backward(ctx, g):
        (x,), (phase, error) = ctx.saved_tensors, ctx.failure
        if phase == "backward" and len(x) == 33:
            stop_the_device(x, error)
        return 2 * x * g, None, None


def failing_in(phase, error=ASSERTED):
    return lambda x: Square.apply(x, phase, error)


def looked_up(x, table):
    """Four times the example's `x` is out of range."""
    return table[x.detach().long()] * x


def picked(x, places):
    """The two columns of `places` have different ranges."""
    return x[places[:, 0], places[:, 1]].sin()
