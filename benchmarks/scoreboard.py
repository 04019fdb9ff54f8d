"""Remake reports/scoreboard.md and reports/scoreboard.html.

With no folder, it first runs each bundled backend, with reports/known/NAME.yaml if there is one.
Options that it does not know, written as --name=value, go to `gradspec run`.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from gradspec.backends.registry import BUNDLED
from gradspec.errors import CannotRun
from gradspec.report.reading import read_run
from gradspec.report.scoreboard import write_scoreboard

REPORTS = Path("reports")


def run_backend(name, options):
    folder, known = REPORTS / "latest" / name, REPORTS / "known" / f"{name}.yaml"
    command = [sys.executable, "-m", "gradspec", "run", "--backend", name, "--out", folder]
    status = subprocess.run([*command, *["--known", known] * known.exists(), *options]).returncode
    if status not in (0, 1):
        raise CannotRun(f"the run of {name} ended with status {status}")
    return folder


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folders", nargs="*", type=Path, metavar="DIR", help="existing reports")
    own, options = parser.parse_known_args(arguments)
    if own.folders and options:
        parser.error(f"nothing is run when folders are given, so {options[0]} has no use")
    try:
        folders = own.folders or [run_backend(name, options) for name in ("reference", *BUNDLED)]
        write_scoreboard(REPORTS, {str(folder): read_run(folder) for folder in folders})
    except CannotRun as error:
        parser.exit(2, f"{error}\n")
    print(REPORTS / "scoreboard.md", REPORTS / "scoreboard.html", sep="\n")


if __name__ == "__main__":
    main()
