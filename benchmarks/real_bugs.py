"""How many known bugs a run finds by itself, with examples off and five minutes each.

    python benchmarks/real_bugs.py [--rows 1 2 ...] [--seeds 0 1 2] [--jobs N] [--out DIR]

A bug counts on a seed if some finding has its marks and its reproducer fails in a fresh process.
A run that is still going after five minutes is interrupted, and its report counts as it stands.
Seeds are tried until a bug has been found on two, or cannot be any more.
"""

import argparse
import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from gradspec.findings.reproducers.confirmation import MARKER

LIMIT = 300
NEEDED = 2
WRONG = "value gradient precision placement"


@dataclass(frozen=True)
class Bug:
    backend: str
    mode: str
    select: str
    """Ops by name, and other specs by id."""
    what: str
    kinds: str
    ops: str = ""
    """Those that the finding must hold, if they are not all that are selected."""
    traits: tuple[str, ...] = ()
    marks: str = ""
    """Text in its message, subject or program."""
    rank: int = 0

    def is_shown_by(self, finding):
        wanted = (self.ops or self.select).split()
        text = " ".join([finding["message"], finding["subject"], *finding["program"]])
        return (
            finding["kind"] in self.kinds.split()
            and {op for op in wanted if "/" not in op} <= set(finding["ops"])
            and set(self.traits) <= set(finding["traits"])
            and self.marks in text
            and max(map(len, finding["shapes"].values())) >= self.rank
            and all(text.count(f"= {op}(") >= wanted.count(op) for op in wanted if "/" not in op)
        )


SECOND, FORWARD, FIRST_CALL = "second order", "forward mode", "first call without gradients"
INDUCTOR = "static:inductor"
ANY_OP = "ops/*"
"""For `Bug.ops`: the finding may show the fault on other ops."""
BUGS = {
    1: Bug("paddle", "eager", "prod", "NaN at a zero", "nan", traits=("zero",)),
    2: Bug("paddle", "eager", "silu", "NaN at -89", "nan", traits=("large",)),
    3: Bug("paddle", "eager", "unfold", "overlap", "gradient"),
    4: Bug("paddle", "eager", "max", "uninitialised at rank 5", "gradient nan", rank=5),
    5: Bug("paddle", "eager", "lerp", "none for the weight", "gradient", marks="of weight is 0"),
    6: Bug("paddle", "eager", "qr", "segfault with Q unused", "crash"),
    7: Bug("paddle", "static", "multiply", "scalar in float32", "precision"),
    8: Bug("paddle", "static", "multiply", "after no_grad", "gradient", traits=(FIRST_CALL,)),
    9: Bug("paddle", "static", "multiply", "second order dropped", "gradient", traits=(SECOND,)),
    10: Bug(
        "paddle", "recompute", "behaviours/*/custom*", "custom function", "gradient", marks="asks"
    ),
    11: Bug("paddle", "recompute", "exp", "doubled in place", "gradient", traits=("in place",)),
    12: Bug("paddle", "sharded", "logsumexp", "over the split axis", WRONG, marks="split along"),
    13: Bug("paddle", "sharded", "mean", "uneven shards", "value placement", marks="split along"),
    14: Bug("torch", "eager", "det", "singular matrix", "gradient", marks="gradient of x is 0"),
    15: Bug("torch", "eager", "logaddexp", "NaN in second order", "nan", traits=(SECOND, "large")),
    16: Bug("torch", "eager", "cumprod", "Hessian at a zero", WRONG, traits=(FORWARD, SECOND)),
    17: Bug("torch", "static", "sqrt", "unused output", "nan", traits=("zero",)),
    18: Bug("torch", INDUCTOR, "avg_pool2d", "ceil_mode", WRONG, marks="ceil_mode=True"),
    19: Bug("torch", INDUCTOR, "atan2", "minima lost", "gradient", ops="atan2 min"),
    20: Bug("torch", INDUCTOR, "multiply", "input changed later", "gradient", traits=("in place",)),
    21: Bug("torch", "sharded", "nll_loss", "mean of the ranks' means", "value", marks="split"),
    22: Bug("torch", "sharded", "cumprod", "backward raises", "raised", marks="backward raised"),
    23: Bug("jax", "eager", "ldexp", "1 at a zero", "gradient", traits=("zero",)),
    24: Bug(
        "jax",
        "static",
        "dynamic_slice square graphs/*",
        "slice of a slice",
        WRONG,
        ops="dynamic_slice dynamic_slice",
    ),
    25: Bug("jax", "static+sharded", "dynamic_slice", "clamped start", WRONG),
    26: Bug("tinygrad", "eager", "elu", "NaN at 120", "nan", traits=("large",)),
    27: Bug("torch", "eager", "cholesky_inverse", "forward mode", "gradient", traits=(FORWARD,)),
    28: Bug("jax", "static", "reduce_window", "array as initial value", "raised", marks="Lineariz"),
    29: Bug("paddle", "eager", "lstm", "only the input's gradient", "raised", marks="nullptr"),
    30: Bug("torch", "eager", "sum", "complex dtype=", "raised", traits=("dtype argument",)),
    31: Bug(
        "torch",
        "eager",
        "view_as_real",
        "transposed in place, then updated",
        "gradient",
        traits=("in-place view op",),
    ),
    32: Bug("tensorflow", "eager", "rfft", "cropped input", "raised", marks="Incompatible shapes"),
    33: Bug("torch", "eager", "layer_norm", "third order", "gradient", traits=("third order",)),
    34: Bug("torch", INDUCTOR, "trace", "jacfwd twice", "crash", ANY_OP, (FORWARD, SECOND)),
    35: Bug(
        "torch", "static", "pow", "batched Hessian", "raised", ANY_OP, ("vmap",), "InferenceMode::"
    ),
    36: Bug("torch", INDUCTOR, "take", "per-sample gradients", "gradient", traits=("vmap",)),
    37: Bug(
        "torch",
        "eager",
        "batch_norm",
        "batched cotangents with half inputs",
        "raised",
        traits=("vmap", "mixed dtypes"),
        marks="expected scalar type",
    ),
    38: Bug("torch", INDUCTOR, "sin", "dual input", "gradient", ANY_OP, (FORWARD,), "out is 0"),
    39: Bug(
        "torch", "static", "round", "custom JVP", "gradient", ANY_OP, (FORWARD, "custom function")
    ),
    40: Bug(
        "torch",
        INDUCTOR,
        "matmul",
        "saved transpose overwritten",
        "gradient",
        traits=("input changed before backward",),
    ),
    41: Bug("torch", INDUCTOR, "tanh", "scan", "raised", ANY_OP, ("scan",), "might be aliasing"),
    42: Bug(
        "jax",
        "eager",
        "multiply",
        "cond in a custom_jvp rule, under vmap",
        "raised",
        traits=("vmap", "cond", "custom function"),
    ),
    43: Bug("torch", INDUCTOR, "clip", "stale Python bound", WRONG, traits=("other numbers",)),
    44: Bug(
        "torch",
        "eager",
        "mse_loss",
        "integer target",
        "raised",
        traits=(FORWARD, "integer operand"),
    ),
    45: Bug(
        "torch",
        "eager",
        "logaddexp graphs/*",
        "both inner arguments are -inf",
        "nan",
        ops="logaddexp logaddexp",
        traits=("infinite",),
    ),
    46: Bug("jax", "eager", "asinh", "0 once x * x overflows", "gradient", marks="is 0, but"),
    47: Bug("jax", "eager", "i0", "second order at 0", "gradient", traits=(SECOND, "second fault")),
    48: Bug("mlx", "eager", "add", "vjp of (g, g)", "gradient", traits=(SECOND,), marks="of g_out"),
    49: Bug("mlx", "recompute", "take", "checkpoint with indices", "raised", marks="to indices"),
    50: Bug("mlx", "eager", "cumprod", "second order at 0", "nan", traits=(SECOND, "zero")),
}


def run(bug, seed, folder, jobs):
    """Whether it was found, and the seconds that the run took."""
    selected = (word if "/" in word else f"ops/{word}" for word in bug.select.split())
    command = [sys.executable, "-m", "gradspec", "run", "--profile", "standard", "--no-examples"]
    command += ["--backend", bug.backend, "--mode", bug.mode, "--select", ",".join(selected)]
    command += ["--seed", str(seed), "--out", str(folder), *(["--jobs", jobs] if jobs else [])]
    (folder / "results.json").unlink(missing_ok=True)
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            process.wait(LIMIT)
        except subprocess.TimeoutExpired:
            process.terminate()
    took = time.monotonic() - start
    findings = json.loads((folder / "results.json").read_text())["findings"]
    return any(repeats(x, folder) for x in findings if bug.is_shown_by(x)), took


def repeats(finding, folder):
    """An interrupted run has not tried its reproducers."""
    if finding["confirmed"] is not None:
        return finding["confirmed"]
    (script,) = folder.glob(f"findings/*{finding['id']}*/repro.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    if finding["kind"] == "crash":
        return done.returncode < 0
    proof = (
        finding["message"].partition(" raised ")[2][:40] if finding["kind"] == "raised" else MARKER
    )
    # A framework may put its own words between the exception's type and the message.
    return done.returncode > 0 and all(part in done.stderr for part in proof.split(": ", 1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=list(BUGS), choices=list(BUGS))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--jobs")
    parser.add_argument("--out", type=Path, default=Path("reports/latest/real_bugs"))
    options = parser.parse_args()
    needed, total = min(NEEDED, len(options.seeds)), 0
    for row in options.rows:
        bug, runs = BUGS[row], []
        for index, seed in enumerate(options.seeds):
            found = sum(is_found for is_found, _ in runs)
            if found < needed <= found + len(options.seeds) - index:
                runs.append(run(bug, seed, options.out / f"{row}-{seed}", options.jobs))
        total += sum(is_found for is_found, _ in runs) >= needed
        outcomes = (f"{'found' if is_found else 'missed'}, {took:.0f} s" for is_found, took in runs)
        cells = [str(row), f"{bug.backend} {bug.mode}", f"`{bug.select}`", bug.what]
        print(f"| {' | '.join([*cells, '; '.join(outcomes)])} |", flush=True)
    print(f"Found on {needed} seeds: {total} of {len(options.rows)}")


if __name__ == "__main__":
    main()
