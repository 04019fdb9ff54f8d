"""Run `gradspec.check_step` on right and wrong steps, and count its mistakes.

    python benchmarks/step/step_verdicts.py --first-seed 5000 --seeds 20

It exits with 1 on a false alarm, a miss, or a step that could not be judged.
"""

import argparse
import importlib
import re
import statistics
import sys
import time
import warnings
from collections import Counter

from tabulate import tabulate

import gradspec
from gradspec.check.step.report import StepReport
from variants import FAMILIES, Variant

COLUMNS = (
    "right steps",
    "passes",
    "false alarms",
    "wrong steps",
    "caught",
    "missed",
    "undecided",
    "one module at fault",
    "module named",
    "whole step at fault",
    "no module named",
)


def checked(variant: Variant, seed: int) -> StepReport:
    arguments = variant.arguments(seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return gradspec.check_step(
                variant.step, ref=variant.ref, ranks=variant.ranks, seed=seed, **arguments
            )
        except (gradspec.Mismatch, gradspec.Undecided) as error:
            assert isinstance(error.report, StepReport)
            return error.report


def outcomes(variant: Variant, report: StepReport) -> list[str]:
    if report.reason:
        return ["undecided"]
    if variant.is_right:
        return ["false alarms" if report.findings else "passes"]
    if not report.findings:
        return ["missed"]
    is_named = variant.is_at_fault(report.findings[0].layer)
    if variant.layer:
        return ["caught", "one module at fault", *(["module named"] if is_named else [])]
    return ["caught", "whole step at fault", *(["no module named"] if is_named else [])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=FAMILIES)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--only", default="", help="a regular expression for the steps' names")
    parser.add_argument("--verbose", action="store_true", help="print every summary")
    options = parser.parse_args()
    counts = {family: Counter[str]() for family in options.families}
    detectable: list[float] = []
    for family, count in counts.items():
        variants = importlib.import_module(f"variants.{family}_steps").VARIANTS
        for variant in (x for x in variants if re.search(options.only, x.name)):
            count["right steps" if variant.is_right else "wrong steps"] += 1
            for seed in range(options.first_seed, options.first_seed + options.seeds):
                start, report = time.monotonic(), checked(variant, seed)
                count.update(found := outcomes(variant, report))
                detectable += [report.detectable] if report.detectable else []
                if options.verbose or found[-1] not in (
                    "passes",
                    "module named",
                    "no module named",
                ):
                    where = (
                        f"{family} {variant.name}, seed {seed}, {time.monotonic() - start:.1f} s"
                    )
                    print(f"{where}: {found[-1]}: {report.summary}", *report.gaps, flush=True)
    total = sum(counts.values(), Counter[str]())
    rows = [[name, *(x[name] for x in (*counts.values(), total))] for name in COLUMNS]
    print(tabulate(rows, ["", *counts, "all"]))
    if detectable:
        print(
            f"detectable: median {statistics.median(detectable):.1e}, worst {max(detectable):.1e}"
        )
    return int(bool(total["false alarms"] + total["missed"] + total["undecided"]))


if __name__ == "__main__":
    sys.exit(main())
