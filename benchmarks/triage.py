"""Count findings and causes by severity, and measure the reproducers, in some report folders.

    python benchmarks/triage.py DIR... [--sample 50]

With --sample, it also prints random findings with their groups, so that a reader can look for wrong
severities and wrong groups.
"""

import argparse
import random
import statistics
from collections import Counter
from pathlib import Path

from tabulate import tabulate

from gradspec.findings.severity import SEVERITIES
from gradspec.report.reading import read_run

TARGETS = {False: 12, True: 25}
"""The median number of lines that is aimed at, by whether the reproducer is sharded."""
WIDTH = 100


def length(finding):
    """Count the non-blank lines. One that is too long counts as the lines that it would fill."""
    return sum(-(-len(line) // WIDTH) for line in finding.source.splitlines() if line.strip())


def is_sharded(finding):
    return "sharded" in finding.modes[0]


def row(name, findings, causes):
    severities = Counter(f.severity for f in findings), Counter(c.severity for c in causes)
    counts = [f"{len(findings)} / {len(causes)}"]
    counts += [" / ".join(str(each[severity]) for each in severities) for severity in SEVERITIES]
    groups = ([length(f) for f in findings if is_sharded(f) == sharded] for sharded in TARGETS)
    medians = [f"{statistics.median(group):g}" if group else "" for group in groups]
    short = sum(length(f) <= 2 * TARGETS[is_sharded(f)] for f in findings)
    confirmed = sum(bool(f.confirmed) for f in findings)
    return [name, *counts, *medians, f"{100 * short // len(findings)}%", confirmed]


def print_sample(causes, count):
    pairs = [(finding, cause) for cause in causes for finding in cause.members]
    for finding, cause in random.Random(0).sample(pairs, min(count, len(pairs))):
        print(f"\n{finding.backend} {finding.id} {finding.severity}: {finding.severity_reason}")
        print(f"  {finding.title} ({finding.modes[0]}, {finding.dtype}): {finding.message}")
        for other in (other for other in cause.members if other is not finding):
            print(f"  with {other.id}, {other.title}: {other.message[:WIDTH]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    parser.add_argument("--sample", type=int, default=0)
    options = parser.parse_args()
    runs = [run for run in map(read_run, options.folders) if run.findings]
    causes = [cause for run in runs for cause in run.causes()]
    rows = [row(run.backends[0].name, run.findings, run.causes()) for run in runs]
    rows.append(row("all", [f for run in runs for f in run.findings], causes))
    headers = ["findings / causes", *SEVERITIES, "median lines", "sharded", "within twice the aim"]
    print(tabulate(rows, ["backend", *headers, "confirmed"], "github"))
    print_sample(causes, options.sample)


if __name__ == "__main__":
    main()
