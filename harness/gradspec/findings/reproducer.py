"""Write a finding as a script: the worker's source, the input values and a failing check."""

import math
import textwrap
from collections.abc import Iterator

import numpy as np

from gradspec.backends.session import carried
from gradspec.codegen.emitter import FACT
from gradspec.codegen.source import array_source
from gradspec.codegen.target import Target
from gradspec.compare.bound import Bound
from gradspec.findings.finding import Finding
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import fresh_name
from gradspec.program.script import SEED, Runnable
from gradspec.text import printable
from gradspec.workers.memory import limiting_source

MARKER = "WRONG:"
_HEADER = "Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed."
_DRAWS = 200
_DEADLOCK_TIMEOUT = 15.0

_LAUNCHER = """\
import os
import subprocess
import sys
import tempfile

if "GRADSPEC_RANK" not in os.environ:
    with tempfile.TemporaryDirectory() as folder:
        shared = {**os.environ, "GRADSPEC_FOLDER": folder}
        own = [{"GRADSPEC_RANK": str(n), "PYTHONHASHSEED": str(n + 1)} for n in range(RANKS)]
        ranks = [subprocess.Popen([sys.executable, __file__], env=shared | env) for env in own]
        has_failed = any(os.wait()[1] for _ in ranks)
        for rank in ranks:
            rank.kill()  # It could be blocked on the rank that failed.
        sys.exit(has_failed)"""

_CHECK = f"""\
def check(name, right, tolerance):
    for got in results[name] if isinstance(results[name], list) else [results[name]]:
        got = np.zeros(right.shape) if got is None else got
        close = got.shape == right.shape and np.isfinite(got) & (abs(got - right) <= tolerance)
        if got.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"{MARKER} {{name}} is {{got.tolist()}}, not {{right.tolist()}}")"""

_CHECK_TYPE = f"""\
def check(name, shape, dtype):
    for got in results[name] if isinstance(results[name], list) else [results[name]]:
        if got is None and "gradient of" in name:
            continue
        if got is None or got.shape != shape or got.dtype != (dtype or got.dtype):
            raise SystemExit(f"{MARKER} {{name}} is {{got!r}}, not {{dtype}} {{shape}}")"""

_CHECK_FACT = f"""\
def check_fact(name, allowed):
    if results[name] not in allowed:
        raise SystemExit(f"{MARKER} {{name}} is {{results[name]}}, not one of {{allowed}}")"""

_CHECK_SUBGRADIENT = f"""\
def check_subgradient(weights, low, high):
    total = sum(
        np.sum(w * np.nan_to_num(results[name]), axis=tuple(range(-w.ndim, 0)))
        for name, w in weights.items()
        if results[name] is not None
    )
    if not np.all((low <= total) & (total <= high)):
        raise SystemExit(f"{MARKER} the weighted sum is {{total}}, not within {{low, high}}")"""


def write_reproducer(finding: Finding, target: Target, timeout: float) -> str:
    if finding.source:
        return f"# {_HEADER}\n{finding.source}"
    case, failure = finding.case, finding.failure
    script = case.script
    mesh = target.processes(script, case.mode)
    mode = target.as_run(script, case.mode)
    about = f"{target.name} {target.version}, {mode}, {case.runnable.dtype}: {failure.message}"
    # The first two lines are fixed, because Python reads an encoding from comments there.
    header = [_HEADER, "", *textwrap.wrap(printable(about), 96)]
    if failure.pattern:
        header.append(printable(f"Pattern: {failure.pattern}."))
    opening = "".join(f"# {line}".rstrip() + "\n" for line in header)
    if mesh:
        opening += _LAUNCHER.replace("RANKS", str(math.prod(mesh))) + "\n"
    blocks = [target.prelude(mesh), target.body(script, case.mode)]
    if failure.bounds:
        blocks.append(_CHECK_TYPE if failure.kind == "shape" else _CHECK)
    if failure.facts:
        blocks.append(_CHECK_FACT)
    if failure.refutation:
        blocks.append(_CHECK_SUBGRADIENT)
    checks = list(_checks(case.runnable, failure))
    blocks.append("\n".join([*_main(case, failure, checks, timeout), *target.closing(mesh)]))
    return opening + "\n" + "\n\n\n".join(blocks) + "\n"


def _main(case: Case, failure: Failure, checks: list[str], timeout: float) -> Iterator[str]:
    runnable = case.runnable
    if failure.kind == "timeout":
        timeout = min(timeout, _DEADLOCK_TIMEOUT) if failure.cause == "deadlock" else timeout
        name = fresh_name("exit_after", case.script.functions)
        yield f"from faulthandler import dump_traceback_later as {name}\n"
        yield f"{name}({timeout!r}, exit=True)"
    if failure.cause == "memory":
        yield limiting_source(fresh_name("limit_memory", case.script.functions))
    for values in case.earlier:
        yield f"{_call(runnable, values)}  # The fault needs this earlier call."
    if runnable.eager.may_raise:
        leave = "    raise SystemExit(0)  # Raising is allowed here."
        checks = ["if 'raised' in results:", leave, *checks]
    if not failure.draws:
        yield from [f"results = {_call(runnable, case.values)}", *checks]
        return
    first = int(case.values[SEED])
    alike = " and ".join(
        f"np.all((np.asarray(results[{name!r}]) != 0) == {array_source(draw != 0)})"
        for name, draw in failure.draws.items()
    )
    yield "# The right values hold for one random draw, so only runs that make it are checked."
    yield "checked = 0"
    yield f"for seed in range({first}, {first + _DRAWS}):"
    yield textwrap.indent(f"results = {_call(runnable, case.values, 'seed')}", "    ")
    yield f"    if {alike}:"
    yield from (f"        {line}" for line in ("checked += 1", *checks))
    yield 'assert checked, "no seed gave that random draw, so nothing was checked"'


def _call(runnable: Runnable, values: Values, seed: str | None = None) -> str:
    arrays = {name: array_source(array) for name, array in carried(runnable, values).items()}
    if seed and SEED in arrays:
        arrays[SEED] = seed
    return "run(\n" + "".join(f"    {name}={text},\n" for name, text in arrays.items()) + ")"


def _checks(runnable: Runnable, failure: Failure) -> Iterator[str]:
    for key, bound in failure.bounds.items():
        if failure.kind == "shape":
            name = next(step.name for step in runnable.observe_steps if step.key == key)
            x = runnable.eager.types[name]
            dtype = runnable.carrier_of(x) if x.kind == "float" else None
            yield f"check({key!r}, {bound.truth.shape}, {dtype!r})"
        else:
            band = np.vectorize(lambda v: float(f"{v:.3g}"), otypes=[float])(bound.band)
            right, tolerance = array_source(_shortened(bound)), array_source(band)
            yield f"check({key!r}, right={right}, tolerance={tolerance})"
    for key, allowed in failure.facts.items():
        yield f"check_fact({FACT + key!r}, {allowed!r})"
    if refutation := failure.refutation:
        nonzero = (f"{k!r}: {array_source(w)}" for k, w in refutation.weights.items() if w.any())
        weights = ", ".join(nonzero)
        yield "# Every valid subgradient satisfies this bound."
        yield f"check_subgradient({{{weights}}}, {refutation.low!r}, {refutation.high!r})"


def _shortened(bound: Bound) -> Array:
    """Round the truth to the digits that matter at its tolerance."""

    def shortened(right: float, band: float) -> float:
        spellings = (float(f"{right:.{digits}g}") for digits in range(3, 18))
        return next((s for s in spellings if abs(s - right) <= band / 100), right)

    with np.errstate(invalid="ignore"):
        return np.asarray(np.vectorize(shortened, otypes=[float])(bound.truth, bound.band))
