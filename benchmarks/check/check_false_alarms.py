"""How often `gradspec.check` blames a right op, and whether what a pass claims is true.

python benchmarks/check/check_false_alarms.py --runs 2200 --first-seed 100000
python benchmarks/check/check_false_alarms.py --runs 800 --plant

Each run takes the next op, dtype and kind of truth in turn, with a seed and sizes of its own.
With `--plant`, each pass is run again with one checked gradient off by its `detectable`: too
large or too small, and in every dtype or only in the caller's. That run has to fail.
"""

import argparse
import collections
import copy
import itertools
import random
import time
import warnings

import torch
from tabulate import tabulate

from check_ops import op
from check_right_ops import NAMES, made
from gradspec.check.entry import examine

DTYPES = (torch.float32, torch.bfloat16, torch.float64, torch.float16)
TRUTHS = ("ref", "no ref", "no ref, one dtype")


def restricted(fn, dtype):
    """As a kernel that has only one dtype."""

    def kernel(*args):
        own = [*args, *(fn.parameters() if isinstance(fn, torch.nn.Module) else ())]
        if any(x.is_floating_point() and x.dtype != dtype for x in own):
            raise NotImplementedError("no kernel for this dtype")
        return fn(*args)

    return kernel


def planted(fn, args, seed, passed):
    """With a gradient that is as wrong as the report of a pass says it would have caught."""
    chance, size = random.Random(seed), passed.detectable
    factor, is_narrow = 1 + chance.choice([size, -size]), chance.random() < 0.5
    is_module = isinstance(fn, torch.nn.Module)
    fn = copy.deepcopy(fn) if is_module else fn
    # These have a gradient of zero, which no factor changes.
    zeros = {"key.bias"} | ({"0.bias"} if is_module and args[0].ndim == 4 else set())
    tensors = {n: x for n, x in fn.named_parameters() if n not in zeros} if is_module else {}
    tensors |= {n: x for n, x in enumerate(args) if x.is_floating_point()}
    is_all_checked = len(passed.checked) >= len(tensors)  # Or a mask was left out, with a warning.
    name = chance.choice(list(tensors)) if is_all_checked else 0
    dtype = tensors[name].dtype

    def scaled(g, x=None):
        return g if is_narrow and g.dtype != dtype else (g.double() * factor).to(g.dtype)

    if isinstance(name, str):
        tensors[name].register_hook(scaled)
        return fn
    wrong = op(torch.clone, scaled)
    if is_module:
        fn.register_forward_pre_hook(lambda _, own: wrong(*own))
        return fn
    return lambda *own: fn(*(wrong(x) if n == name else x for n, x in enumerate(own)))


def run(seed, name, dtype, truth, modes, passed=None):
    torch.manual_seed(seed)
    fn, ref, args, shapes = made(name, dtype)
    fn = planted(fn, args, seed, passed) if passed else fn
    return examine(
        restricted(fn, dtype) if truth == TRUTHS[2] else fn,
        *args,
        ref=ref if truth == "ref" else None,
        shapes=shapes if seed % 5 == 0 else None,
        modes=modes,
        seed=seed,
    )


def verdict_of(report):
    if report.findings:
        return "false alarm"
    return "pass" if report.results[0].verdict == "pass" else "undecided"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--modes", default="eager,recompute")
    parser.add_argument("--ops", nargs="+", default=NAMES, choices=NAMES, metavar="NAME")
    parser.add_argument("--truths", nargs="+", default=TRUTHS, choices=TRUTHS)
    parser.add_argument("--plant", action="store_true")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    counts, start = collections.defaultdict(collections.Counter), time.process_time()
    plan, modes = (
        list(itertools.product(options.truths, DTYPES, options.ops)),
        options.modes.split(","),
    )
    for seed in range(options.first_seed, options.first_seed + options.runs):
        truth, dtype, name = plan[seed % len(plan)]
        report = run(seed, name, dtype, truth, modes)
        verdicts = [verdict_of(report)]
        if verdicts == ["pass"] and options.plant:
            again = run(seed, name, dtype, truth, modes, report)
            verdicts.append(
                {"false alarm": "caught", "pass": "missed"}.get(verdict_of(again), "left undecided")
            )
        counts[truth, str(dtype)].update(verdicts)
        if verdicts[-1] not in ("pass", "caught"):
            detail = report.findings[0] if report.findings else report.results[0]
            print(f"{verdicts[-1]}: seed {seed}, {name}, {dtype}, {truth}: {detail}", flush=True)
    columns = ["pass", "undecided", "false alarm"]
    columns += ["caught", "left undecided", "missed"] if options.plant else []
    rows = [[*key, *(found[column] for column in columns)] for key, found in sorted(counts.items())]
    print(tabulate(rows, ["truth", "dtype", *columns], "github"))
    seconds = time.process_time() - start
    print(f"{options.runs} runs of {len(options.ops)} ops in {seconds:.0f} CPU seconds")


if __name__ == "__main__":
    main()
