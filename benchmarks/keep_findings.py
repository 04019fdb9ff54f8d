"""Remake reports/known/NAME.yaml and reports/findings/NAME.md from some runs.

    python benchmarks/keep_findings.py DIR...

Each run must be of one backend. The list of findings says what mpmath makes of each, so a false
alarm stands out there. `gradspec replay` runs the cases that the known failures pin.
"""

import argparse
import contextlib
import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from gradspec.program.saved import read_case
from gradspec.report.render.markup import table
from verification.findings import Rerunner, verify

REPORTS = Path("reports")
HEADERS = ["id", "kind", "of", "simplest mode", "dtype", "mpmath", "what happens"]


def draft(backend, folders):
    known = REPORTS / "known" / f"{backend}.yaml"
    known.parent.mkdir(parents=True, exist_ok=True)
    known.unlink(missing_ok=True)
    command = [sys.executable, "-m", "gradspec", "draft", *folders, "--known", known]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def write_list(backend, runs):
    rows, verdicts = {}, Counter()
    with contextlib.closing(Rerunner()) as rerun:
        for folder, document in runs.items():
            for finding in (f for f in document["findings"] if f["id"] not in rows):
                case = read_case(folder / finding["case"])
                verdict = verify(finding, case, rerun).verdict.lower()
                verdicts[verdict] += 1
                what = [finding[key] for key in ("id", "kind", "subject")]
                where = [finding["modes"][0], finding["dtype"]]
                rows[finding["id"]] = [*what, *where, verdict, finding["message"]]
    version = next(iter(runs.values()))["backends"][0]["version"]
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    page = REPORTS / "findings" / f"{backend}.md"
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(
        f"# Findings in {backend} {version}\n\n"
        f"A quick run gives {len(rows)} findings. By mpmath: {counts}.\n"
        f"[The known failures](../known/{backend}.yaml) pin a case for each fault, which"
        " `gradspec replay` runs.\n\n"
        f"{table(HEADERS, sorted(rows.values(), key=lambda row: row[2]))}\n"
    )
    print(f"{backend}: {len(rows)} findings; {counts}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    by_backend = defaultdict(dict)
    for folder in parser.parse_args().folders:
        document = json.loads((folder / "results.json").read_text())
        (backend,) = document["backends"]
        by_backend[backend["name"]][folder] = document
    for name, runs in by_backend.items():
        draft(name, runs)
        write_list(name, runs)


if __name__ == "__main__":
    main()
