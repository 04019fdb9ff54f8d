"""Turn the workers' results into an `Observation`, and an exception into a `RunError`."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from gradspec.backends import private
from gradspec.backends.base import Backend
from gradspec.backends.bundled import BundledTarget
from gradspec.backends.registry import BUNDLED
from gradspec.codegen.emitter import DUMP, FACT
from gradspec.codegen.labels import optional_dtype_of, phase_of
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun, Miscall
from gradspec.program.dtypes import Array
from gradspec.program.observation import Observation, RunError
from gradspec.workers.exceptions import RemoteError

MESSAGE_LENGTH = 400
_SHORTEST_USEFUL = 20
"""A message shorter than this says too little, so the place of the exception is added."""
_STEP_EVIDENCE = ("raised", "threads", "autocast")
"""The keys under which steps record evidence while they run."""
# When generated source itself raises one of these, gradspec has called the backend wrongly.
_CALLING_ERRORS = (
    *("TypeError", "NameError", "UnboundLocalError", "AttributeError", "KeyError"),
    *("SyntaxError", "ImportError", "ModuleNotFoundError"),
)
_MISSING_NAME = ("AttributeError", "ImportError", "ModuleNotFoundError")
_UNKNOWN_KEYWORD = re.compile(
    r"[\w.]*?(?P<function>\w+)\(\) got an unexpected keyword argument '(?P<keyword>\w+)'"
)
_FULL_DISK = re.compile("No space left on device|Disk quota exceeded")


def run_error_of(target: Target, error: RemoteError) -> RunError:
    """Classify an exception. Raise `CannotRun` if the framework is not to blame for it."""
    exception, whole = target.root_cause(error.type, error.message)
    first = re.split(r"\n\n|\\n\\n", whole.strip())[0]
    message = _normalized(" ".join(first.split()))[:MESSAGE_LENGTH]
    if full := _FULL_DISK.search(error.message):
        raise CannotRun(f"the backend cannot write its files: {full[0]}")
    if error.is_unsupported or target.is_refusal(error.message):
        return RunError("unsupported", message or "the backend gave no reason")
    # An adapter declares only its float dtypes, so it may lack the others.
    if dtype := optional_dtype_of(error.lines):
        return RunError("unsupported", f"array() raised {exception} for the dtype {dtype!r}")
    caller = None if error.in_generated_source else error.module
    if phase_of(error.lines) == "forward" and target.rejects_arguments(exception, whole, caller):
        return RunError("unsupported", " ".join(whole.split())[:MESSAGE_LENGTH])
    is_miscall = exception in _CALLING_ERRORS or "values to unpack" in message
    if not (error.lines or is_miscall):
        raise CannotRun(f"the worker could not run the case: {exception}: {message}")
    is_our_call = is_miscall and error.in_generated_source
    if isinstance(target, BundledTarget):
        is_our_call = is_our_call or _is_relayed_miscall(error)
        if is_our_call and (lack := _lack(target, error)):
            return lack
    # Outside generated source only the worker itself runs. A method of `Backend` that raises is
    # one that the adapter does not implement, so it should not have been called.
    is_ours = not error.lines or error.module == Backend.__module__
    if is_ours or is_our_call:
        other = _release(target) if isinstance(target, BundledTarget) else "the adapter"
        miscall = Miscall(f"gradspec and {other} do not fit together: {exception}: {message}")
        miscall.exception, miscall.detail = exception, message
        raise miscall
    if len(message) < _SHORTEST_USEFUL:
        message = f"{message} (in {_normalized(error.raised_in)})".lstrip()
    phase = phase_of(error.lines)
    summary = f"{phase or 'it'} raised {exception}: {message}"
    is_a_caller = error.is_native or error.in_generated_source
    place = target.raised_in(error.message) or ("" if is_a_caller else _normalized(error.raised_in))
    return RunError("raised", summary, exception, detail=message, phase=phase, raised_in=place)


def _release(target: BundledTarget) -> str:
    return f"{BUNDLED[target.name].title} {target.version}"


def _is_relayed_miscall(error: RemoteError) -> bool:
    """Tell whether a `__getattr__` or a decorator raised what Python would raise in the caller."""
    if error.is_from_lookup:
        return error.type in _MISSING_NAME
    call = _UNKNOWN_KEYWORD.match(error.message)
    parts = (f"{call['function']}(", f"{call['keyword']}=") if call and error.lines else ()
    return bool(parts) and all(part in error.lines[-1] for part in parts)


def _lack(target: BundledTarget, error: RemoteError) -> RunError | None:
    """Explain a wrong call by a private API that has moved, or a function that a release lacks."""
    line = error.lines[-1] if error.lines else ""
    name = private.used_in(target.name, line)
    # A line may also use a private API that works, beside a public function that is missing.
    if name and (not error.missing or private.used_in(target.name, error.missing)):
        moved = private.moved(target.name, target.version, name, str(error))
        return RunError("unsupported", str(moved), needs_moved_api=True)
    package = BUNDLED[target.name].module.partition(".")[0]
    if error.is_from_lookup and error.missing.startswith(f"{package}."):
        return RunError("unsupported", f"{_release(target)} has no {error.missing}")
    if error.is_from_lookup and re.match(rf"(from|import) {package}\b", line):
        return RunError("unsupported", f"`{line}` fails in {_release(target)}")
    return None


def _normalized(message: str) -> str:
    """Remove what differs between processes: file names, addresses and numbered temporaries."""
    message = re.sub(r"(/[\w./-]*/)?case_\d+_\d+", "case", message)
    message = re.sub(r"(?<= at )0x[0-9a-f]{8,}", "0x0", message)
    return re.sub(r"(_tmp|generated_tensor)_\d+", r"\1_0", message)


def _with_quiet_nans(array: Array | None) -> Array | None:
    """Uninitialised memory can hold signalling NaNs, on which all NumPy arithmetic would warn."""
    if isinstance(array, np.ndarray) and array.dtype.kind == "f" and np.isnan(array).any():
        return np.where(np.isnan(array), array.dtype.type(np.nan), array)
    return array


def merged(results: Sequence[dict[str, Any]]) -> Observation:
    """Combine the results of all ranks for one set of values."""
    evidence = [
        result.pop("evidence", {})
        | {key: result.pop(key) for key in _STEP_EVIDENCE if key in result}
        for result in results
    ]
    tensors: dict[str, list[Array | None]] = {}
    facts: dict[str, list[Any]] = {}
    dumps: dict[str, str] = {}
    for key, value in (item for result in results for item in result.items()):
        if key.startswith(FACT):
            facts.setdefault(key.removeprefix(FACT), []).append(value)
        elif key.startswith(DUMP):
            dumps.setdefault(key.removeprefix(DUMP), str(value))
        else:
            arrays = value if isinstance(value, list) else [value]
            tensors.setdefault(key, []).extend(map(_with_quiet_nans, arrays))
    notes = tuple(dict.fromkeys(note for report in evidence for note in report.get("notes", ())))
    return Observation(tensors, evidence, None, notes, facts, dumps)
