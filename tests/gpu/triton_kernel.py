"""`x * sigmoid(x)` as a Triton kernel, with a choice of mistakes in its backward pass."""

import torch
import triton
import triton.language as tl

BLOCK = 64


@triton.jit
def forward_kernel(x_ptr, out_ptr, size, BLOCK: tl.constexpr):
    places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    x = tl.load(x_ptr + places, places < size)
    tl.store(out_ptr + places, x * tl.sigmoid(x.to(tl.float32)), places < size)


@triton.jit
def backward_kernel(x_ptr, g_ptr, out_ptr, size, BLOCK: tl.constexpr):
    places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    x, g = tl.load(x_ptr + places, places < size), tl.load(g_ptr + places, places < size)
    s = tl.sigmoid(x.to(tl.float32))
    tl.store(out_ptr + places, g * s + g * x * s * (1 - s), places < size)


class Silu(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, mistake):
        x, ctx.mistake = x.contiguous(), mistake
        ctx.save_for_backward(x)
        out = torch.empty_like(x)
        forward_kernel[(triton.cdiv(x.numel(), BLOCK),)](x, out, x.numel(), BLOCK=BLOCK)
        return out

    @staticmethod
    def backward(ctx, g):
        (x,) = ctx.saved_tensors
        g = g if ctx.mistake == "ignores strides" else g.contiguous()
        blocks = triton.cdiv(x.numel(), BLOCK)
        if ctx.mistake == "skips the last block":
            blocks = max(1, x.numel() // BLOCK)
        out = torch.zeros_like(x)
        backward_kernel[(blocks,)](x, g, out, x.numel(), BLOCK=BLOCK)
        return out, None
