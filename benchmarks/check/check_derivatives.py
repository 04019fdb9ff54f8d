"""`gradspec.check(..., derivatives=...)` on right ops, wrong ops, and ops that lack a rule.

python benchmarks/check/check_derivatives.py --seeds 100 101 --dtypes float32 bfloat16

Each op is checked with its `ref`, if it has one, and without, in each dtype for which it has
kernels. Any other outcome than the expected one is printed with its report.
"""

import argparse
import importlib
import itertools
import random
import re
import time
import warnings
from collections import Counter

from tabulate import tabulate

from derivative_ops import checked, has_kernels

FRAMEWORKS = ("torch", "jax", "paddle")
WIDE = ("float32", "float64")
KINDS = {"pass": "right", "mismatch": "wrong", "undecided": "without a rule"}


def measure(name, options):
    """Yield the kind of each op, its name, and whether one check of it came out as expected."""
    ops = importlib.import_module(f"derivative_ops_{name}")
    framework = importlib.import_module(name)
    every = ops.OPS | {f"{name}'s {x}": op for x, op in ops.THEIRS.items()}
    for label, op in every.items():
        if not re.search(options.only, label):
            continue
        refs = (True, False) if op.ref else (False,)
        dtypes = [x for x in options.dtypes if x in WIDE or has_kernels(op, ops.tensor, x)]
        checks = list(itertools.product(options.seeds, dtypes, refs))
        if options.sample:
            checks = random.Random(label).sample(checks, min(options.sample, len(checks)))
        for seed, dtype, with_ref in checks:
            if name == "jax":
                framework.config.update("jax_enable_x64", dtype == "float64")
            else:
                (framework.manual_seed if name == "torch" else framework.seed)(seed)
            start = time.process_time()
            outcome, report = checked(op, ops.tensor, dtype, seed, with_ref, options.modes or None)
            says = op.says in str(report) or dtype not in WIDE
            if outcome != op.outcome or not says or options.verbose:
                print(f"== {label}, {dtype}: {outcome} ({time.process_time() - start:.1f} s)")
                print(report, flush=True)
            yield KINDS[op.outcome], label, outcome == op.outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frameworks", nargs="+", choices=FRAMEWORKS, default=FRAMEWORKS)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    parser.add_argument("--dtypes", nargs="+", default=["float32"])
    parser.add_argument("--modes", nargs="*", default=["eager"], help="none for the default ones")
    parser.add_argument("--only", default="", help="a pattern for the names of the ops")
    parser.add_argument("--sample", type=int, help="how many checks to draw for each op")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    rows = []
    for name in options.frameworks:
        found = Counter(measure(name, options))
        for kind in KINDS.values():
            own = {key: n for key, n in found.items() if key[0] == kind}
            expected = sum(n for key, n in own.items() if key[2])
            rows.append([name, kind, len({key[1] for key in own}), sum(own.values()), expected])
    print(tabulate(rows, ["Framework", "Kind of op", "Ops", "Checks", "As expected"], "github"))


if __name__ == "__main__":
    main()
