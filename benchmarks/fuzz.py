"""Fuzz the readers of specs and known failures for longer than the tests do.

python benchmarks/fuzz.py [EXAMPLES [SEED]]
"""

import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from fuzzing import TARGETS, assert_clean, explore


def main(examples=2000, seed=1):
    faults = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, (strategy, errors_of) in TARGETS.items():
            counts, times = Counter(), []

            def attempt(content, errors_of=errors_of, counts=counts, times=times):
                began = time.process_time()
                try:
                    errors = assert_clean(errors_of, Path(folder, "f.yaml"), content)
                    counts["refused" if errors else "valid"] += 1
                except Exception as error:
                    counts["faults"] += 1
                    where = traceback.extract_tb(error.__traceback__)[-1]
                    faults.setdefault((where.filename, where.lineno), (error, content))
                times.append(time.process_time() - began)

            explore(strategy, attempt, examples, seed)
            print(f"{name}: {dict(counts)}, {sum(times):.0f} s of CPU, at most {max(times):.2f} s")
    for error, content in faults.values():
        print(content.replace(b"\0", b""), *traceback.format_exception(error, limit=-3), sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
