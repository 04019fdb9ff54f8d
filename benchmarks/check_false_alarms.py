"""How often `gradspec.check` blames a correct op.

python benchmarks/check_false_alarms.py --runs 1000

Each run takes the next op, dtype and kind of truth in turn, with a seed and sizes of its own.
"""

import argparse
import collections
import itertools
import math
import time

import torch
import torch.nn.functional as F
from tabulate import tabulate

from check_ops import custom, dropped, gated, slopes
from gradspec.check.entry import examine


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

# Each has an op, another formula for it, and its arguments. Several part at their kinks.
OPS = {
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
}
DTYPES = (torch.float32, torch.bfloat16, torch.float64, torch.float16)
TRUTHS = ("ref", "no ref", "no ref, one dtype")


def only(fn, dtype):
    def kernel(*args):
        if args[0].dtype != dtype:
            raise NotImplementedError(f"no kernel for {args[0].dtype}")
        return fn(*args)

    return kernel


def run(seed, op, dtype, truth, modes):
    fn, ref, arguments = OPS[op]
    torch.manual_seed(seed)
    sizes = {axis: int(torch.randint(2, 24, ())) for axis in "NHK"}
    args = [make(sizes) for _, make in arguments]
    return examine(
        only(fn, dtype) if truth == TRUTHS[2] else fn,
        *(x.to(dtype) if x.is_floating_point() else x for x in args),
        ref=ref if truth == "ref" else None,
        shapes=[axes for axes, _ in arguments] if seed % 5 == 0 else None,
        modes=modes,
        seed=seed,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--modes", default="eager,recompute")
    options = parser.parse_args()
    counts, start = collections.defaultdict(collections.Counter), time.process_time()
    plan = itertools.cycle(itertools.product(TRUTHS, DTYPES, OPS))
    for seed, (truth, dtype, op) in enumerate(
        itertools.islice(plan, options.runs), options.first_seed
    ):
        report = run(seed, op, dtype, truth, options.modes.split(","))
        verdict = "fail" if report.findings else "pass" if report.detectable else "undecided"
        counts[truth, str(dtype)][verdict] += 1
        if verdict != "pass":
            detail = report.findings[0] if report.findings else report.results[0]
            print(f"seed {seed}, {op}, {dtype}, {truth}: {detail}", flush=True)
    verdicts = ("pass", "undecided", "fail")
    rows = [[*key, *(found[verdict] for verdict in verdicts)] for key, found in counts.items()]
    print(tabulate(rows, ["truth", "dtype", "pass", "undecided", "false alarms"], "github"))
    print(f"{options.runs} runs of {len(OPS)} ops in {time.process_time() - start:.0f} CPU seconds")


if __name__ == "__main__":
    main()
