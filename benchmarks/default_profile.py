"""How often a default run of one op catches a fault that needs certain options or sizes.

Each fault makes the reference's gradient half as large again wherever its condition holds. With
`--among N` the op runs as one of N specs, and with `--drawn-only` without its covering structures.
"""

import argparse
from contextlib import chdir, closing
from dataclasses import replace
from functools import wraps
from pathlib import Path

from tabulate import tabulate

import refgrad
from gradspec.backends.opening import open_backend
from gradspec.backends.reference import Reference
from gradspec.backends.session import Session
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import load_selected, op_spec


def longest(x):
    return max(x.shape, default=1)


def has_several(axis):
    return isinstance(axis, tuple) and len(axis) > 1


def differs(pair):
    return isinstance(pair, tuple) and len(set(pair)) > 1


FAULTS = {
    "tanh": ("a size above 32", lambda x: longest(x) > 32),
    "sigmoid": ("a size above 1024", lambda x: longest(x) > 1024),
    "exp": ("a size that is a multiple of 64", lambda x: x.size and longest(x) % 64 == 0),
    "sin": ("rank 4 or more", lambda x: x.ndim >= 4),
    "sum": ("several axes, keepdims", lambda x, axis, keepdims: has_several(axis) and keepdims),
    "mean": (
        "a size above 32, keepdims",
        lambda x, axis, keepdims: longest(x) > 32 and keepdims,
    ),
    "var": (
        "a negative axis, a correction",
        lambda x, axis, correction, **_: isinstance(axis, int) and axis < 0 and correction,
    ),
    "softmax": ("a last size above 128", lambda x, axis: x.shape[-1] > 128),
    "matmul": ("an inner size above 32", lambda x, y: x.shape[-1] > 32),
    "multiply": ("broadcasting, rank 3", lambda x, y: x.ndim == 3 and x.shape != y.shape),
    "layer_norm": (
        "a bias without a weight",
        lambda x, weight, bias, **_: weight is None and bias is not None,
    ),
    "conv2d": (
        "groups, unequal strides",
        lambda *_, stride, groups, **__: groups > 1 and differs(stride),
    ),
    "cross_entropy": (
        "a sum, label smoothing",
        lambda *_, reduction, label_smoothing, **__: reduction == "sum" and label_smoothing,
    ),
}


def planted(op, holds):
    def call(*inputs, **options):
        out = refgrad.OPS[op](*inputs, **options)
        return out + 0.5 * (out - refgrad.stop_gradient(out)) if holds(*inputs, **options) else out

    return wraps(refgrad.OPS[op])(call)


class Planted(Reference):
    name = "planted"
    ops = Reference.ops | {op: planted(op, holds) for op, (_, holds) in FAULTS.items()}


class UntilCaught(Search):
    def should_stop(self, tally):
        return bool(tally.failed)


def is_caught(session, op, seed, others=(), drawn_only=False):
    """In float32 alone, so that a second dtype gives no second chance."""
    settings = Settings(seed=seed, modes=(Mode(),), dtypes=("float32",))
    task = plan_tasks([op_spec(op), *others], [session.target], settings)[0]
    search = UntilCaught(replace(task, covering={}) if drawn_only else task, session)
    list(search.results())
    return bool(search.failed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--among", type=int, default=1)
    parser.add_argument("--drawn-only", action="store_true")
    options = parser.parse_args()
    others, seeds = load_selected([], ["ops/*"])[: options.among - 1], range(options.seeds)
    with (
        chdir(Path(__file__).parent),
        closing(Session(open_backend("default_profile:Planted"), 120)) as session,
    ):
        rows = [
            [op, when, sum(is_caught(session, op, s, others, options.drawn_only) for s in seeds)]
            for op, (when, _) in FAULTS.items()
        ]
    print(tabulate(rows, ["Op", "Wrong with", f"Caught, of {options.seeds} seeds"], "github"))


if __name__ == "__main__":
    main()
