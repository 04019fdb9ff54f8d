"""Decide each finding of some runs with mpmath or finite differences, and count the false alarms.

Usage: python benchmarks/verify_findings.py [--json] DIR..., with folders from `gradspec run`.
"""

import argparse
import contextlib
import json
from pathlib import Path

from gradspec.errors import CannotRun
from gradspec.program.saved import read_case
from verification.findings import Rerunner, verify
from verification.table import table, totals

_REPEATED = ("id", "backend", "subject", "modes", "dtype", "kind", "message", "miss", "cases")


def _document(folder):
    path = folder / "results.json"
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise CannotRun(f"{path}: {getattr(error, 'strerror', error)}") from None
    if not (isinstance(document, dict) and {"results", "findings"} <= document.keys()):
        raise CannotRun(f"{path}: it is not a report of gradspec run")
    if not all("case" in finding for finding in document["findings"]):
        raise CannotRun(f"{path}: its findings have no saved cases; run again")
    return document


def _verified(documents):
    with contextlib.closing(Rerunner()) as rerun:
        for folder, document in documents.items():
            for finding in document["findings"]:
                yield folder, finding, verify(finding, read_case(folder / finding["case"]), rerun)


def _entry(folder, finding, decision):
    outcome = {name: getattr(decision, name) for name in ("verdict", "reason", "method", "right")}
    return {"folder": str(folder), **{name: finding.get(name) for name in _REPEATED}, **outcome}


def _line(finding, decision):
    what = f"{finding['backend']} {finding['dtype']}, {finding['kind']} in {finding['subject']}"
    method = f" [{decision.method}]" if decision.method else ""
    return f"{finding['id']}  {decision.verdict:13}  {what}: {decision.reason}{method}"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    parser.add_argument("--json", action="store_true", help="print the table and each decision")
    options = parser.parse_args(arguments)
    verified, entries = [], []
    try:
        documents = {folder: _document(folder) for folder in options.folders}
        for folder, finding, decision in _verified(documents):
            verified.append((finding, decision))
            entries.append(_entry(folder, finding, decision))
            if not options.json:
                print(_line(finding, decision), flush=True)
    except CannotRun as error:
        parser.exit(2, f"{error}\n")
    rows = totals([result for x in documents.values() for result in x["results"]], verified)
    if options.json:
        print(json.dumps({"totals": rows, "decisions": entries}, indent=1))
    else:
        print(f"\n{table(rows)}")


if __name__ == "__main__":
    main()
