"""Put the findings of some runs into reports/known/ and reports/findings/.

    python benchmarks/keep_findings.py DIR...

Each run is of one backend, whose two entries there are made anew. A reproducer is kept only if it
failed in a fresh process and settling does not call it a false alarm.
"""

import argparse
import contextlib
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from gradspec.program.saved import read_case
from gradspec.report.render.markup import table
from settling.findings import Rerunner, settle

REPORTS = Path("reports")
HEADERS = ["reproducer", "kind", "of", "simplest mode", "dtype", "settled", "what happens"]


def keep(backend, runs):
    known, home = REPORTS / "known" / f"{backend}.yaml", REPORTS / "findings" / backend
    known.parent.mkdir(parents=True, exist_ok=True)
    known.unlink(missing_ok=True)
    drafting = [sys.executable, "-m", "gradspec", "draft", *map(str, runs), "--known", str(known)]
    subprocess.run(drafting, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(parents=True)
    rows = {}
    with contextlib.closing(Rerunner()) as rerun:
        for folder, document in runs.items():
            for finding in (f for f in document["findings"] if f["confirmed"]):
                verdict = settle(finding, read_case(folder / finding["case"]), rerun).verdict
                if verdict.lower() != "false alarm" and (name := f"{finding['id']}.py") not in rows:
                    shutil.copy(folder / finding["reproducer"], home / name)
                    where = [finding["subject"], finding["modes"][0], finding["dtype"]]
                    rows[name] = [
                        name,
                        finding["kind"],
                        *where,
                        verdict.lower(),
                        finding["message"],
                    ]
    version = next(iter(runs.values()))["backends"][0]["version"]
    listed = table(HEADERS, sorted(rows.values(), key=lambda row: row[2]))
    (home / "README.md").write_text(f"# Findings in {backend} {version}\n\n{listed}\n")
    print(f"{backend}: {len(rows)} reproducers")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    by_backend = defaultdict(dict)
    for folder in parser.parse_args().folders:
        document = json.loads((folder / "results.json").read_text())
        (backend,) = document["backends"]
        by_backend[backend["name"]][folder] = document
    for name, runs in by_backend.items():
        keep(name, runs)


if __name__ == "__main__":
    main()
