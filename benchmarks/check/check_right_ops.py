"""Right PyTorch ops and modules, each with another formula for it, for measuring false alarms.

Several pairs part at their kinks. PyTorch's fused CPU kernels, such as flash attention and the
norms, are real half-precision kernels.
"""

import copy
import math
from functools import partial

import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from check_ops import custom, dropped, gated, slopes, tf32_linear


class RmsNorm(torch.autograd.Function):
    """As a fused kernel does it: float32 inside, and the textbook backward."""

    @staticmethod
    def forward(ctx, x, w):
        wide = torch.promote_types(x.dtype, torch.float32)
        scale = torch.rsqrt(x.to(wide).square().mean(-1, keepdim=True) + 1e-6)
        ctx.save_for_backward(x, w, scale)
        return (x * scale * w).to(x.dtype)

    @staticmethod
    def backward(ctx, g):
        x, w, scale = ctx.saved_tensors
        unit, pulled = x * scale, g.to(scale.dtype) * w
        dx = scale * (pulled - unit * (pulled * unit).mean(-1, keepdim=True))
        return dx.to(x.dtype), (g * unit).sum(0).to(w.dtype)


def rms_norm(x, w):
    return x * torch.rsqrt((x * x).mean(-1, keepdim=True) + 1e-6) * w


def layer_norm(x, w):
    centred = x - x.mean(-1, keepdim=True)
    return centred / torch.sqrt((centred * centred).mean(-1, keepdim=True) + 1e-5) * w


def softmax(x):
    e = torch.exp(x - x.amax(-1, keepdim=True).detach())
    return e / e.sum(-1, keepdim=True)


def attention(q, k, v):
    return softmax(q @ k.mT / math.sqrt(q.shape[-1])) @ v


def cross_entropy(x, labels):
    return (x.logsumexp(-1) - x.gather(-1, labels[:, None])[:, 0]).mean()


def gelu(x):
    return 0.5 * x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


def rounded_inside(x):
    """It takes any dtype, and computes in float32."""
    return x + torch.tanh(x.float()).to(x.dtype)


def normalize(x):
    """The default `eps` is 0 in float16, and a row of zeros then gives NaN."""
    return F.normalize(x, eps=1e-4 if x.dtype == torch.float16 else 1e-12)


def normal(*axes):
    return " ".join(axes), lambda sizes: torch.randn([sizes[axis] for axis in axes])


ROWS, WEIGHT, MATRIX = normal("N", "H"), normal("H"), normal("H", "K")
POSITIVE = "N H", lambda sizes: torch.rand(sizes["N"], sizes["H"]) + 0.01
SIMPLEX = "N H", lambda sizes: torch.randn(sizes["N"], sizes["H"]).softmax(-1)
LABELS = "N", lambda sizes: torch.randint(sizes["H"], [sizes["N"]])
BINARY = "N H", lambda sizes: torch.randint(2, [sizes["N"], sizes["H"]]).float()
PROBABILITIES = "N H", lambda sizes: torch.randn(sizes["N"], sizes["H"]).sigmoid()
HEADS = "1 2 N H", lambda sizes: torch.randn(1, 2, sizes["N"], sizes["H"])
IMAGES = "2 4 N H", lambda sizes: torch.randn(2, 4, sizes["N"], sizes["H"])
SIGNALS = "N 4 H", lambda sizes: torch.randn(sizes["N"], 4, sizes["H"])
FILTERS = None, lambda sizes: torch.randn(3, 4, 3, 3) / 6
CHANNELS = None, lambda sizes: torch.randn(4)
WEIGHTS = normal("K", "H")


def kernel_of(backend, is_causal):
    def run(q, k, v):
        with sdpa_kernel(backend):
            return F.scaled_dot_product_attention(q, k, v, is_causal=is_causal)

    return run


def under_autocast(fn, dtype=torch.bfloat16):
    def run(*args):
        with torch.autocast("cpu", dtype):
            return fn(*args).to(args[0].dtype)

    return run


def standardised(x, axes):
    centred = x - x.mean(axes, keepdim=True)
    return centred / torch.sqrt(centred.square().mean(axes, keepdim=True) + 1e-5)


def convolution(x, w):
    return (w.flatten(1) @ F.unfold(x, 3, padding=1)).unflatten(-1, x.shape[2:])


def rotary(x, swapped):
    angles = torch.arange(len(x), dtype=torch.float64)[:, None] / 3
    return x * angles.cos().to(x.dtype) + swapped(x) * angles.sin().to(x.dtype)


def smooth_l1(x, y):
    gap = (x - y).abs()
    return torch.where(gap < 1, gap * gap / 2, gap - 0.5).mean()


def two_layers(x, w):
    return F.linear(F.gelu(F.linear(x, w) / 4), w.T)


FUNCTIONS = {
    "gated": (custom(slopes), gated, [ROWS, WEIGHT]),
    "rms_norm": (RmsNorm.apply, rms_norm, [ROWS, WEIGHT]),
    "layer_norm": (lambda x, w: F.layer_norm(x, w.shape, w), layer_norm, [ROWS, WEIGHT]),
    "softmax": (lambda x: x.softmax(-1), softmax, [ROWS]),
    "attention": (
        lambda q, k, v: F.scaled_dot_product_attention(q[None, None], k[None, None], v[None, None])[
            0, 0
        ],
        attention,
        [ROWS] * 3,
    ),
    "cross_entropy": (F.cross_entropy, cross_entropy, [ROWS, LABELS]),
    "gelu": (lambda x: F.gelu(x, approximate="tanh"), gelu, [ROWS]),
    "tanh": (
        torch.tanh,
        lambda x: torch.sinh(x / 2) * 2 * torch.cosh(x / 2) / torch.cosh(x),
        [ROWS],
    ),
    "relu": (F.relu, lambda x: x.clamp(min=0), [ROWS]),
    "abs": (torch.abs, lambda x: torch.where(x < 0, -x, x), [ROWS]),
    "max": (lambda x: x.max(-1).values, lambda x: x.amax(-1), [ROWS]),
    "mlp": (
        lambda x, w: F.relu(x @ w).square().mean() + F.relu(x @ w).mean(),
        lambda x, w: ((h := (x[..., None] * w).sum(1).clamp(min=0)) * (h + 1)).mean(),
        [ROWS, MATRIX],
    ),
    "matmul": (torch.matmul, lambda x, w: (x[..., None] * w).sum(1), [ROWS, MATRIX]),
    "hardshrink": (F.hardshrink, lambda x: x * (x.abs() > 0.5), [ROWS]),
    "cumsum": (lambda x: x.cumsum(-1), lambda x: x @ x.new_ones(x.shape[1:] * 2).triu(), [ROWS]),
    "rsqrt": (torch.rsqrt, lambda x: torch.exp(-0.5 * torch.log(x)), [POSITIVE]),
    "entropy": (
        lambda p: torch.special.entr(p).sum(-1),
        lambda p: -(p * p.log()).sum(-1),
        [SIMPLEX],
    ),
    "normalize": (normalize, lambda x: x / x.square().sum(1, keepdim=True).sqrt(), [ROWS]),
    "variance": (
        lambda x: x.var(-1, correction=0),
        lambda x: (x - x.mean(-1, True)).square().mean(-1),
        [ROWS],
    ),
    "sort": (lambda x: x.sort().values, lambda x: -(-x).sort(descending=True).values, [ROWS]),
    "dropout": (dropped, lambda x, w: F.dropout(gated(x, w)) / 2, [ROWS, WEIGHT]),
    "rounded inside": (rounded_inside, rounded_inside, [ROWS]),
    "small branch": (
        lambda x, w: x + 1e-6 * gated(x, w),
        lambda x, w: x * (1 + 1e-6 * x.sigmoid() * w),
        [ROWS, WEIGHT],
    ),
    "flash attention": (
        kernel_of(SDPBackend.FLASH_ATTENTION, False),
        kernel_of(SDPBackend.MATH, False),
        [HEADS] * 3,
    ),
    "causal flash attention": (
        kernel_of(SDPBackend.FLASH_ATTENTION, True),
        kernel_of(SDPBackend.MATH, True),
        [HEADS] * 3,
    ),
    "native rms_norm": (lambda x, w: F.rms_norm(x, w.shape, w, 1e-6), rms_norm, [ROWS, WEIGHT]),
    "group_norm": (
        lambda x, w: F.group_norm(x, 2, w, w),
        lambda x, w: (standardised(x.unflatten(1, (2, 2)), (2, 3)).flatten(1, 2) + 1) * w[:, None],
        [SIGNALS, CHANNELS],
    ),
    "batch_norm": (
        lambda x, w: F.batch_norm(x, None, None, w, training=True),
        lambda x, w: standardised(x, (0, 2, 3)) * w[:, None, None],
        [IMAGES, CHANNELS],
    ),
    "conv2d": (partial(F.conv2d, padding=1), convolution, [IMAGES, FILTERS]),
    "max_pool2d": (
        lambda x: F.max_pool2d(x, (1, x.shape[3])),
        lambda x: x.amax(3, keepdim=True),
        [IMAGES],
    ),
    "adaptive_avg_pool2d": (
        lambda x: F.adaptive_avg_pool2d(x, 1),
        lambda x: x.mean((2, 3), keepdim=True),
        [IMAGES],
    ),
    "upsampling": (
        lambda x: F.interpolate(x, scale_factor=2),
        lambda x: x.repeat_interleave(2, 2),
        [SIGNALS],
    ),
    "log_softmax": (lambda x: x.log_softmax(-1), lambda x: x - x.logsumexp(-1, True), [ROWS]),
    "logsumexp": (lambda x: x.logsumexp(-1), lambda x: x.exp().sum(-1).log(), [ROWS]),
    "logcumsumexp": (lambda x: x.logcumsumexp(-1), lambda x: x.exp().cumsum(-1).log(), [ROWS]),
    "exact gelu": (F.gelu, lambda x: x * torch.erfc(-x / math.sqrt(2)) / 2, [ROWS]),
    "silu": (F.silu, lambda x: x * x.sigmoid(), [ROWS]),
    "mish": (F.mish, lambda x: x * torch.logaddexp(x, 0 * x).tanh(), [ROWS]),
    "elu": (F.elu, lambda x: x.relu() + x.clamp(max=0).expm1(), [ROWS]),
    "hardswish": (F.hardswish, lambda x: x * (x + 3).clamp(0, 6) / 6, [ROWS]),
    "logsigmoid": (F.logsigmoid, lambda x: x.sigmoid().log(), [ROWS]),
    "leaky relu in place": (
        nn.LeakyReLU(0.1, inplace=True),
        lambda x: torch.maximum(x, 0.1 * x),
        [ROWS],
    ),
    "glu": (lambda x, y: F.glu(torch.cat([x, y], 1)), lambda x, y: x * y.sigmoid(), [ROWS] * 2),
    "rotary": (
        partial(rotary, swapped=lambda x: x.roll(1, 1)),
        partial(rotary, swapped=lambda x: torch.cat([x[:, -1:], x[:, :-1]], 1)),
        [ROWS],
    ),
    "binary_cross_entropy": (
        F.binary_cross_entropy,
        lambda p, y: -(y * p.log() + (1 - y) * (-p).log1p()).mean(),
        [PROBABILITIES, BINARY],
    ),
    "binary_cross_entropy_with_logits": (
        F.binary_cross_entropy_with_logits,
        lambda x, y: (torch.logaddexp(x, 0 * x) - x * y).mean(),
        [ROWS, BINARY],
    ),
    "soft labels": (
        F.cross_entropy,
        lambda x, p: -(p * x.log_softmax(-1)).sum(-1).mean(),
        [ROWS, SIMPLEX],
    ),
    "smooth_l1_loss": (F.smooth_l1_loss, smooth_l1, [ROWS] * 2),
    "mse_loss": (F.mse_loss, lambda x, y: (x - y).square().mean(), [ROWS] * 2),
    "embedding": (
        lambda w, i: F.embedding(i, w.T),
        lambda w, i: F.one_hot(i, w.shape[1]).to(w.dtype) @ w.T,
        [ROWS, LABELS],
    ),
    "masked softmax": (
        lambda x, mask: (x - 1e4 * mask).softmax(-1),
        lambda x, mask: softmax(x + mask * -1e4),
        [ROWS, ("N H", lambda sizes: torch.ones(sizes["N"], sizes["H"]).triu(1))],
    ),
    "linear under autocast": (under_autocast(F.linear), F.linear, [ROWS, WEIGHTS]),
    "two layers under autocast": (under_autocast(two_layers), two_layers, [ROWS, WEIGHTS]),
    "attention under float16 autocast": (
        under_autocast(attention, torch.float16),
        attention,
        [ROWS] * 3,
    ),
    "linear in TF32": (tf32_linear, F.linear, [ROWS, WEIGHTS]),
}


class Gated(nn.Module):
    """The feed-forward block of Llama."""

    def __init__(self, width):
        super().__init__()
        self.norm = nn.RMSNorm(width, 1e-6)
        self.gate, self.up, self.down = (nn.Linear(width, width, bias=False) for _ in range(3))

    def forward(self, x):
        y = self.norm(x)
        return x + self.down(F.silu(self.gate(y)) * self.up(y))


class SelfAttention(nn.Module):
    """The bias of its keys has a gradient of zero."""

    def __init__(self, width):
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(width, width) for _ in range(3))

    def forward(self, x):
        heads = (layer(x)[:, None] for layer in (self.query, self.key, self.value))
        return F.scaled_dot_product_attention(*heads, is_causal=True)


def sequences(sizes):
    return torch.randn(2, sizes["N"], 8)


# Each has a module and its argument. `ref` is a copy of it.
MODULES = {
    "Linear": (lambda: nn.Linear(8, 5), sequences),
    "LayerNorm": (lambda: nn.LayerNorm(8), sequences),
    "MLP": (lambda: nn.Sequential(nn.Linear(8, 16), nn.ReLU(True), nn.Linear(16, 4)), sequences),
    "gated MLP": (lambda: Gated(8), sequences),
    "self-attention": (lambda: SelfAttention(8), sequences),
    "TransformerEncoderLayer": (
        lambda: nn.TransformerEncoderLayer(8, 2, 16, 0.0, "gelu", batch_first=True),
        sequences,
    ),
    "GRU": (lambda: nn.GRU(8, 4), sequences),
    "convolutional block": (
        lambda: nn.Sequential(
            nn.Conv2d(4, 4, 3, padding=1), nn.BatchNorm2d(4), nn.ReLU(), nn.MaxPool2d(2)
        ),
        IMAGES[1],
    ),
    "language model head": (
        lambda: nn.Sequential(nn.Embedding(24, 8), nn.Dropout(0.1), nn.Linear(8, 24)),
        LABELS[1],
    ),
}
NAMES = [*FUNCTIONS, *MODULES]


def made(name, dtype):
    """`fn`, `ref`, the arguments and `shapes`, with sizes and values from the global generator."""
    sizes = {axis: int(torch.randint(2, 24, ())) for axis in "NHK"}
    if name in MODULES:
        fn = MODULES[name][0]().to(dtype)
        ref, arguments = copy.deepcopy(fn), [(None, MODULES[name][1])]
    else:
        fn, ref, arguments = FUNCTIONS[name]
    args = [make(sizes) for _, make in arguments]
    args = [x.to(dtype) if x.is_floating_point() else x for x in args]
    return fn, ref, args, [axes for axes, _ in arguments]
