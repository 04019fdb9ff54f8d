"""Remake reports/known/NAME.yaml, and the list and the reproducers in reports/findings.

    python benchmarks/keep_findings.py [--keep-known] DIR...

Each folder holds the run of one backend. The list of findings says what mpmath makes of each, so a
false alarm stands out there. `gradspec replay` runs the cases that the known failures pin.
"""

import argparse
import contextlib
import itertools
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from gradspec.program.saved import read_case
from gradspec.report.reading import read_run
from gradspec.report.render.markup import document, table, text
from gradspec.report.render.summary import clipped
from verification.findings import Rerunner, verify

REPORTS = Path("reports")
HEADERS = ["finding", "severity", "what is wrong", "simplest mode", "dtype", "mpmath", "message"]


def draft(backend, folder):
    known = REPORTS / "known" / f"{backend}.yaml"
    known.parent.mkdir(parents=True, exist_ok=True)
    known.unlink(missing_ok=True)
    command = [sys.executable, "-m", "gradspec", "draft", folder, "--known", known]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def write_list(folder, run):
    (backend,) = run.backends
    scripts = REPORTS / "findings" / backend.name
    shutil.rmtree(scripts, ignore_errors=True)
    scripts.mkdir(parents=True)
    with contextlib.closing(Rerunner()) as rerun:
        verdicts = {
            f.id: verify(f.model_dump(), read_case(folder / f.case), rerun).verdict.lower()
            for f in run.findings
        }
    counts = ", ".join(f"{n} {verdict}" for verdict, n in Counter(verdicts.values()).most_common())
    cells = {(mode, dtype) for _, mode, dtype in backend.asked}
    only = " in {} mode and {}".format(*next(iter(cells))) if len(cells) == 1 else ""
    blocks = [
        f"# Findings in {backend.title}",
        f"A quick run{only} gives {len(run.findings)} findings of {len(run.causes())}"
        f" [causes](../../docs/findings.md#causes). By mpmath: {counts}. Each cause links to the"
        " reproducer of the finding that leads it, and its other findings follow."
        f" [The known failures](../known/{backend.name}.yaml) pin a case for each fault, which"
        " `gradspec replay` runs.",
    ]
    for severity, causes in itertools.groupby(run.causes(), lambda cause: cause.severity):
        rows = []
        for cause in causes:
            leader = cause.leader
            (scripts / f"{leader.id}.py").write_text(leader.source)
            for f in cause.members:
                name = f"[{f.id}]({backend.name}/{f.id}.py)" if f is leader else f"and {f.id}"
                what = [
                    text(f.title),
                    f.modes[0],
                    f.dtype,
                    verdicts[f.id],
                    text(clipped(f.message)),
                ]
                rows.append([name, f.severity, *what])
        blocks += [f"## {severity.title()} severity", table(HEADERS, rows)]
    scripts.with_suffix(".md").write_text(document(blocks))
    print(f"{backend.name}: {len(run.findings)} findings; {counts}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    parser.add_argument("--keep-known", action="store_true", help="leave the known failures alone")
    given = parser.parse_args()
    for folder in given.folders:
        run = read_run(folder)
        if not given.keep_known:
            draft(run.backends[0].name, folder)
        write_list(folder, run)


if __name__ == "__main__":
    main()
