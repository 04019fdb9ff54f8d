"""Write the full reproducer: the very source that the worker ran, its inputs and a failing check.

It serves where no short reproducer shows the fault, or none has been tried.
"""

import math
import textwrap
from collections.abc import Iterator

import numpy as np

from gradspec.backends.session import carried
from gradspec.codegen.emitter import FACT
from gradspec.codegen.patterns import PATTERN_HELPERS
from gradspec.codegen.source import array_source
from gradspec.codegen.target import Target
from gradspec.compare.bound import Bound
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.claims import shortened
from gradspec.findings.reproducers.confirmation import HANG, MARKER, Reproducer, hang_timeout
from gradspec.findings.reproducers.conjugates import as_the_backend_sees
from gradspec.findings.reproducers.short import header
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array
from gradspec.program.ir import fresh_name
from gradspec.program.patterns import LARGE_SIZE
from gradspec.program.script import SEED, Runnable
from gradspec.text import printable
from gradspec.workers.memory import limiting_source

_HEADER = "Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed."
_DRAWS = 200
_PROBE = "require_a_working_device"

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
            if got.shape == right.shape and got.size > {LARGE_SIZE}:
                wrong = ~close & np.isfinite(right)
                got, right = got[wrong], right[wrong]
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
        np.sum(w * np.nan_to_num(results[name]), axis=tuple(range(-w.ndim, 0))).real
        for name, w in weights.items()
        if results[name] is not None
    )
    if not np.all((low <= total) & (total <= high)):
        raise SystemExit(f"{MARKER} the weighted sum is {{total}}, not within {{low, high}}")"""


def full_reproducer(finding: Finding, target: Target, timeout: float) -> Reproducer:
    failure = finding.failure
    if failure.kind == "crash":
        # A signal must be repeated by a signal, and not by some other error in the script.
        # The launcher of several ranks passes on only that one of them failed.
        proof = ("SIG",) if failure.cause == "signal" and not failure.on_ranks else ()
        proof = (f"in {_PROBE}",) if failure.cause == "device" else proof
    elif failure.kind == "timeout":
        proof = (HANG,)
    else:
        # The script for user code calls `check` or `check_step`, which raise `Mismatch`.
        proof = (".Mismatch: " if finding.source else failure.exception or MARKER,)
    return Reproducer(_source(as_the_backend_sees(finding, target), target, timeout), proof)


def _source(finding: Finding, target: Target, timeout: float) -> str:
    if finding.source:
        return f"{header(finding, target)}\n{finding.source}"
    case, failure = finding.case, finding.failure
    script = case.script
    mesh = target.processes(script, case.mode)
    mode = target.as_run(script, case.mode)
    about = f"{target.name} {target.version}, {mode}, {case.runnable.dtype}: {failure.message}"
    # The first two lines are fixed, because Python reads an encoding from comments there.
    remarks = [_HEADER, "", *textwrap.wrap(printable(about), 96)]
    if failure.pattern:
        remarks.append(printable(f"Pattern: {failure.pattern}."))
    opening = "".join(f"# {line}".rstrip() + "\n" for line in remarks)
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
    main = "\n".join(_main(case, failure, checks, timeout))
    if failure.cause == "device" and (probe := target.device_probe()):
        blocks.append(f"def {_PROBE}():\n{textwrap.indent(probe, '    ')}")
        main = f"try:\n{textwrap.indent(main, '    ')}\nfinally:\n    {_PROBE}()"
    main = "\n".join([main, *target.closing(mesh)])
    blocks += [*(text for name, text in PATTERN_HELPERS.items() if f"{name}(" in main), main]
    return opening + "\n" + "\n\n\n".join(blocks) + "\n"


def _main(case: Case, failure: Failure, checks: list[str], timeout: float) -> Iterator[str]:
    runnable = case.runnable
    if failure.kind == "timeout":
        timeout = hang_timeout(failure, timeout)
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


def _readable(bound: Bound, observed: Array | None) -> Bound:
    """Round a bound to a few digits, unless the error is so near its edge that it would pass."""
    sizes, places = np.unique(bound.band, return_inverse=True)
    band = np.array([float(f"{v:.3g}") for v in sizes])[places].reshape(np.shape(bound.band))
    short = Bound(shortened(bound.truth, bound.band / 100), band)
    return short if observed is None or short.misses(observed).any() else bound


def _checks(runnable: Runnable, failure: Failure) -> Iterator[str]:
    for key, bound in failure.bounds.items():
        if failure.kind == "shape":
            name = next(step.name for step in runnable.observe_steps if step.key == key)
            x = runnable.eager.types[name]
            dtype = runnable.carrier_of(x) if x.kind == "float" else None
            yield f"check({key!r}, {bound.truth.shape}, {dtype!r})"
        else:
            short = _readable(bound, failure.observed.get(key))
            right, tolerance = array_source(short.truth), array_source(short.band)
            yield f"check({key!r}, right={right}, tolerance={tolerance})"
    for key, allowed in failure.facts.items():
        yield f"check_fact({FACT + key!r}, {allowed!r})"
    if refutation := failure.refutation:
        nonzero = (f"{k!r}: {array_source(w)}" for k, w in refutation.weights.items() if w.any())
        weights = ", ".join(nonzero)
        yield "# Every valid subgradient satisfies this bound."
        yield f"check_subgradient({{{weights}}}, {refutation.low!r}, {refutation.high!r})"
