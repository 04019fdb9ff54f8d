"""Finding one wrong element without `ref`: against `gradcheck`, and as the input grows.

python benchmarks/check/check_scaling.py --runs 3

The op is the sum of sines along each row of 100. Were it elementwise, each of `gradcheck`'s
Jacobians would take 3.2 GB at 20,000 elements.
"""

import argparse
import statistics
import time
import tracemalloc

import torch
from tabulate import tabulate
from torch.autograd.gradcheck import GradcheckError

import gradspec

WIDTH = 100


def row_sums(wrong):
    class RowSums(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x.sin().sum(1)

        @staticmethod
        def backward(ctx, g):
            slopes = ctx.saved_tensors[0].cos()
            if wrong:
                slopes[wrong] += 0.01
            return g[:, None] * slopes

    return RowSums.apply


def planted(size, seed):
    torch.manual_seed(seed)
    x = torch.randn(size // WIDTH, WIDTH, dtype=torch.float64)
    return x, tuple(int(torch.randint(n, ())) for n in x.shape)


def find(size, seed):
    x, wrong = planted(size, seed)
    try:
        gradspec.check(row_sums(wrong), x, seed=seed)
    except gradspec.Mismatch as mismatch:
        assert mismatch.report.findings[0].index == wrong, mismatch
    else:
        raise SystemExit(f"the wrong element {wrong} of {size} was missed")


def reject(size, seed):
    x, wrong = planted(size, seed)
    try:
        torch.autograd.gradcheck(row_sums(wrong), x.requires_grad_())
    except GradcheckError:
        return
    raise SystemExit("gradcheck missed it")


def clear(size, seed):
    gradspec.check(row_sums(None), planted(size, seed)[0], modes=["eager"], seed=seed)


def seconds(job, size, runs):
    times = []
    for seed in range(runs):
        start = time.process_time()
        job(size, seed)
        times.append(time.process_time() - start)
    return statistics.median(times)


def megabytes(job, size):
    """Of NumPy and Python, which hold all that a check keeps."""
    tracemalloc.start()
    job(size, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--largest", type=int, default=1_000_000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    print(f"the first call, which loads the modules: {seconds(find, 200, 1):.2f} CPU seconds")
    ours, theirs = (seconds(job, 20_000, options.runs) for job in (find, reject))
    print(
        f"20,000 elements: check {ours:.3f} s, gradcheck {theirs:.2f} s, {theirs / ours:.0f} times"
    )
    rows = []
    for size in (n for n in (10_000, 100_000, 1_000_000) if n <= options.largest):
        costs = [(seconds(job, size, options.runs), megabytes(job, size)) for job in (find, clear)]
        rows.append([size, *costs[0], *costs[1]])
    headers = ["elements", "to name it, s", "MB", "to pass a right op, s", "MB"]
    print(tabulate(rows, headers, "github", floatfmt=".3g"))


if __name__ == "__main__":
    main()
