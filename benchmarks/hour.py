"""What an hour finds in a framework, with nothing selected.

    python benchmarks/hour.py BACKEND [--minutes 60] [--jobs N] [--out DIR]

Quick runs of the whole catalogue follow each other, with seeds 0, 1, 2 and so on, so that each op
meets further modes. Every third runs in half precision. What one run finds is a known failure for
the next, so each fault is counted once. verify_findings.py counts the false alarms.
"""

import argparse
import itertools
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

GRADSPEC = [sys.executable, "-m", "gradspec"]


def run_until(command, deadline):
    """A run that is ended in this way still reports the specs that it has finished."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            process.wait(deadline - time.monotonic())
        except subprocess.TimeoutExpired:
            process.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--jobs")
    parser.add_argument("--out", type=Path, default=Path("reports/latest/hour"))
    options = parser.parse_args()
    home = options.out / options.backend
    if home.exists():
        parser.exit(2, f"{home} holds an earlier search; move it, or choose another --out\n")
    known, deadline = home / "known.yaml", time.monotonic() + 60 * options.minutes
    kinds, cases = Counter(), 0
    for seed in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
        folder = home / str(seed)
        command = [*GRADSPEC, "run", "--backend", options.backend, "--seed", str(seed)]
        command += ["--out", str(folder), *(["--jobs", options.jobs] if options.jobs else [])]
        if seed % 3 == 2:
            command += ["--dtype", "float16,bfloat16"]
        run_until(command + ["--known", str(known)] * known.exists(), deadline)
        if not (folder / "results.json").exists():
            break
        document = json.loads((folder / "results.json").read_text())
        judged = sum(result["cases"] for result in document["results"])
        findings, state = document["findings"], "" if document["complete"] else ", cut short"
        print(f"seed {seed}: {judged} cases, {len(findings)} new findings{state}", flush=True)
        kinds, cases = kinds + Counter(finding["kind"] for finding in findings), cases + judged
        if findings:
            drafting = [*GRADSPEC, "draft", str(folder), "--known", str(known)]
            subprocess.run(drafting, check=True, stdout=subprocess.DEVNULL)
    by_kind = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
    print(f"{options.backend}: {kinds.total()} findings in {cases} cases: {by_kind}")


if __name__ == "__main__":
    main()
