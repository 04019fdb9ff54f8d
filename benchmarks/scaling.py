"""How a run's time and memory grow with its jobs and its cases, and how long --help takes.

python benchmarks/scaling.py [jobs] [cases] [help]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GRADSPEC = [sys.executable, "-m", "gradspec"]
UNSHARDED = ["--mode", "eager,static,recompute,static+recompute"]
# No profile is exactly ten times another, so this makes one.
WITH_STRUCTURES = """\
import sys
from gradspec.cli import main
from gradspec.engine.tasks import PROFILES, Profile
count = int(sys.argv.pop(1))
PROFILES["quick"] = Profile(count, count, count, exhaustive=False)
main()"""


def measured(command):
    """The seconds, and the megabytes of the largest process."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def run(command, *options):
    with tempfile.TemporaryDirectory() as out:
        seconds, memory = measured([*command, "run", *options, "--out", out])
        results = json.loads(Path(out, "results.json").read_text())["results"]
    cases = sum(result["cases"] for result in results)
    print(f"  {' '.join(options)}: {cases} cases, {seconds:.1f} s, {memory:.0f} MB", flush=True)
    return cases, seconds, memory


def jobs():
    options = ["--select", "ops/*", "--dtype", "float64", *UNSHARDED]
    one, two = (run(GRADSPEC, *options, "--jobs", count)[1] for count in "12")
    print(f"--jobs 2 is {one / two:.2f} times as fast as --jobs 1")


def cases():
    options = ["--select", "ops/softmax,ops/matmul,ops/layer_norm", "--dtype", "float64"]
    options += ["--mode", "eager,static", "--jobs", "1"]
    few, many = (run([sys.executable, "-c", WITH_STRUCTURES, n], *options) for n in ("40", "400"))
    more, longer, larger = (b / a for a, b in zip(few, many, strict=True))
    print(f"{more:.1f} times the cases take {longer:.1f} times as long, in {larger:.2f} the memory")


def help():
    seconds = statistics.median(measured([*GRADSPEC, "--help"])[0] for _ in range(11))
    print(f"--help takes {seconds:.2f} s")


def main():
    figures = {figure.__name__: figure for figure in (jobs, cases, help)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", default=list(figures))
    for name in parser.parse_args().figures:
        figures[name]()


if __name__ == "__main__":
    main()
