"""What the pytest plugin adds to a project that does not use it.

python benchmarks/check/check_plugin_cost.py --pairs 15

It times whole pytest processes on a project of 100 test files, with the plugin and without, in
turn. Other plugins are off, since they would only add noise.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = 100


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds(project, *options):
    start, env = cpu_seconds(), os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", *options]
    subprocess.run(command, cwd=project, env=env, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (cpu_seconds() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=15)
    pairs = parser.parse_args().pairs
    with tempfile.TemporaryDirectory() as project:
        for n in range(FILES):
            Path(project, f"test_{n}.py").write_text("def test():\n    assert 1 + 1 == 2\n")
        # The first pair writes the bytecode.
        _, *times = [
            (milliseconds(project), milliseconds(project, "-p", "gradspec.pytest_plugin"))
            for _ in range(pairs + 1)
        ]
    low, added, high = statistics.quantiles([plugged - bare for bare, plugged in times])
    print(f"without the plugin: {statistics.median(bare for bare, _ in times):.0f} ms of CPU time")
    print(f"it adds: {added:.0f} ms, the median of {pairs} pairs; quartiles {low:.0f}, {high:.0f}")


if __name__ == "__main__":
    main()
