"""The rate of false alarms in the ops of each framework, on enough cases to tell it.

    python benchmarks/false_alarms.py [RUN ...] [--seed N] [--part I/N] [--jobs N] [--out DIR]

Each framework runs in the mode where a case costs least: JAX compiles one primitive at a time in
eager mode. The other modes are counted in quick runs, which verify_findings.py takes too.
The failures in reports/known have been verified already, and are left out.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import verify_findings

WIDE, HALF, COMPLEX = "float32,float64", "float16,bfloat16", "complex64,complex128"
RUNS = {
    "torch": ("torch", "eager", WIDE, "standard", "none"),
    "torch-half": ("torch", "eager", HALF, "quick", "none"),
    "torch-complex": ("torch", "eager", COMPLEX, "standard", "none"),
    "jax-complex": ("jax", "static", COMPLEX, "quick", "none"),
    "jax": ("jax", "static", WIDE, "standard", "none"),
    "jax-half": ("jax", "static", HALF, "quick", "none"),
    "torch-extras": ("torch", "eager", WIDE, "quick", "all"),
    "paddle-extras": ("paddle", "eager,static", WIDE, "quick", "all"),
    "jax-extras": ("jax", "static", WIDE, "quick", "all"),
    "tinygrad-extras": ("tinygrad", "eager", WIDE, "quick", "all"),
}
KNOWN = Path(__file__).parents[1] / "reports/known"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=list(RUNS), metavar="RUN", help=", ".join(RUNS))
    parser.add_argument("--seed", default="8")
    parser.add_argument("--part", help="a share of the ops, as in 1/4")
    parser.add_argument("--jobs")
    parser.add_argument("--out", type=Path, default=Path("reports/latest/false_alarms"))
    options = parser.parse_args()
    if unknown := set(options.runs) - RUNS.keys():
        parser.error(f"no run is named {min(unknown)!r}; choose from {', '.join(RUNS)}")
    for name in options.runs:
        backend, mode, dtypes, profile, extras = RUNS[name]
        command = [sys.executable, "-m", "gradspec", "run", "--select", "ops/*"]
        command += ["--backend", backend, "--mode", mode, "--dtype", dtypes, "--profile", profile]
        command += ["--extras", extras, "--known", str(KNOWN / f"{backend}.yaml")]
        command += ["--part", options.part] if options.part else []
        command += ["--seed", options.seed, "--out", str(options.out / name)]
        command += ["--jobs", options.jobs] if options.jobs else []
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode > 1:
            parser.exit(2, f"{name}: the run could not be finished\n")
    verify_findings.main([str(options.out / name) for name in options.runs])


if __name__ == "__main__":
    main()
