"""Hand-written PyTorch ops, right and wrong, for the benchmarks and tests of `gradspec.check`.

Most are `silu(x) * w`, with a backward that has one mistake.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import torch
import torch.nn.functional as F

BLOCK = 32


def gated(x, w):
    return F.silu(x) * w


def slopes(x, w, g):
    s = torch.sigmoid(x)
    return g * w * s * (1 + x * (1 - s)), (g * x * s).sum(0)


def custom(backward, forward=gated, only=None):
    """`only` is the one dtype that has a kernel."""

    class Fused(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, w):
            if only and x.dtype != only:
                raise NotImplementedError(f"no kernel for {x.dtype}")
            ctx.save_for_backward(x, w)
            return forward(x, w)

        @staticmethod
        def backward(ctx, g):
            return backward(*ctx.saved_tensors, g)

    return lambda x, w: Fused.apply(x, w)


def op(forward, backward):
    """A custom function. `backward` gets the cotangent, and then the inputs."""

    class Op(torch.autograd.Function):
        @staticmethod
        def forward(ctx, *inputs):
            ctx.save_for_backward(*inputs)
            return forward(*inputs)

        @staticmethod
        def backward(ctx, g):
            return backward(g, *ctx.saved_tensors)

    return Op.apply


def tf32(x):
    """Without the last 13 bits, as a tensor core reads a float32."""
    return (x.view(torch.int32) & -(2**13)).view(x.dtype) if x.dtype == torch.float32 else x


tf32_linear = op(
    lambda x, w: tf32(x) @ tf32(w).T, lambda g, x, w: (tf32(g) @ tf32(w), tf32(g).T @ tf32(x))
)


def missing_term(x, w, g):
    return g * w * torch.sigmoid(x), slopes(x, w, g)[1]


def scaled(factor):
    def backward(x, w, g):
        dx, dw = slopes(x.double(), w.double(), g.double())
        return (dx * factor).to(x.dtype), dw.to(w.dtype)

    return backward


def one_element(x, w, g):
    dx, dw = slopes(x, w, g)
    dx[-2, 5] += g[-2, 5]
    return dx, dw


def last_block(x, w, g):
    dx, dw = slopes(x, w, g)
    whole = x.shape[1] // BLOCK * BLOCK
    if whole:
        dx[:, whole:] = 0
    return dx, dw


def raw_cotangent(x, w, g):
    """As a kernel reads it that is given only a pointer."""
    fits = g.untyped_storage().nbytes() >= (g.storage_offset() + g.numel()) * g.element_size()
    return slopes(x, w, g.as_strided(g.shape, (g.shape[1], 1)) if fits else g)


def ignored_cotangent(x, w, g):
    return slopes(x, w, torch.ones_like(g))


def nan_at_zero(x, w, g):
    s = F.silu(x) / x
    return g * w * s * (1 + x * (1 - s)), slopes(x, w, g)[1]


def overwrites_input(x, w):
    out = gated(x, w)
    x.data[0, 0] = x.data[0, 0] * (1 + 2 * torch.finfo(x.dtype).eps)
    return out


def overwrites_cotangent(x, w, g):
    dx, dw = slopes(x, w, g)
    if g.is_contiguous():
        g.data.copy_(dx)
    return dx, dw


class ReusesSaved(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, w):
        s = torch.sigmoid(x)
        ctx.save_for_backward(x, w, s)
        return x * s * w

    @staticmethod
    def backward(ctx, g):
        x, w, s = ctx.saved_tensors
        dw = (g * x * s).sum(0)
        s.data.mul_(1 + x * (1 - s))
        return g * w * s, dw


def keep(x, generator=None):
    return (torch.rand(x.shape, generator=generator) < 0.5).to(x.dtype)


def dropped(x, w):
    return gated(x, w) * keep(x)


def private_dropout():
    generator = torch.Generator().manual_seed(0)
    return lambda x, w: gated(x, w) * keep(x, generator)


def rank_local(reduces):
    """Each rank works on its own rows, so the weight's gradient is a sum over the ranks."""

    def fn(x, w):
        if not hasattr(x, "to_local"):
            return gated(x, w)
        from torch.distributed.tensor import DTensor, Partial

        out = gated(x.to_local(), w.to_local(grad_placements=[Partial()] if reduces else None))
        return DTensor.from_local(
            out, x.device_mesh, x.placements, shape=x.shape, stride=x.stride()
        )

    return fn


@dataclass
class Mutant:
    fn: Callable
    ref: Callable = gated
    dtype: torch.dtype = torch.float32
    options: dict = field(default_factory=dict)
    parts: tuple[Callable, Callable] | None = None
    """Its backward and forward, if that is all there is to it, for other tools to wrap."""


def in_backward(backward, forward=gated, **more):
    return Mutant(custom(backward, forward), parts=(backward, forward), **more)


MISTAKES = {
    "a missing term": in_backward(missing_term),
    "0.1% too large, float32": in_backward(scaled(1.001)),
    "2% too large, bfloat16": in_backward(scaled(1.02), dtype=torch.bfloat16),
    "one wrong element": in_backward(one_element),
    "a wrong last partial block": in_backward(last_block, options={"shapes": ["N H", "H"]}),
    "a cotangent assumed contiguous": in_backward(raw_cotangent),
    "an ignored cotangent": in_backward(ignored_cotangent),
    "NaN at zero": in_backward(nan_at_zero),
    "an overwritten input": in_backward(slopes, overwrites_input),
    "an overwritten saved tensor": Mutant(lambda x, w: ReusesSaved.apply(x, w)),
    "an overwritten cotangent": in_backward(overwrites_cotangent),
    "a redraw in backward": in_backward(
        lambda x, w, g: slopes(x, w, g * keep(g)), dropped, ref=dropped
    ),
    "a redraw in recompute": Mutant(private_dropout(), dropped),
    "a missing all-reduce": Mutant(rank_local(reduces=False), options={"shard": [0, None]}),
}


def examples(seed, dtype=torch.float32, shape=(8, BLOCK)):
    generator = torch.Generator().manual_seed(seed)
    x, w = torch.randn(shape, generator=generator), torch.randn(shape[1], generator=generator)
    return x.to(dtype), w.to(dtype)
