"""Reading what workers answered: numbers as an observation, and an exception as a mishap."""

import re
from collections.abc import Sequence
from typing import Any

from gradspec.codegen.emitter import DUMP, FACT
from gradspec.codegen.target import Target
from gradspec.errors import CannotRun
from gradspec.program.dtypes import Array
from gradspec.program.observation import Observation, Phase, RunError
from gradspec.workers.exceptions import RemoteError

MESSAGE_LENGTH = 400
_TELLING_LENGTH = 20
# `dtypes` lists floats only, so failing to make any other array is not a fault of an op.
_DISCRETE_ARRAY = re.compile(r"backend\.array\(\w+, ('int64'|'bool')\)")
_SIGNS = ("raised", "autocast")
"""Evidence that a step leaves in `seen` as it runs."""
_DIFFERENTIATES = re.compile(r"(backward|vjp|grad)\(")
# Raised by a line that gradspec wrote, these mean that the call itself was wrong.
_CALLING_ERRORS = (
    "TypeError",
    "NameError",
    "UnboundLocalError",
    "AttributeError",
    "KeyError",
    "SyntaxError",
    "ImportError",
    "ModuleNotFoundError",
)
_FULL_DISK = re.compile("No space left on device|Disk quota exceeded")


def run_error_of(target: Target, error: RemoteError) -> RunError:
    exception, whole = target.root_cause(error.type, error.message)
    first = re.split(r"\n\n|\\n\\n", whole.strip())[0]
    message = _alike_anywhere(" ".join(first.split()))[:MESSAGE_LENGTH]
    if full := _FULL_DISK.search(error.message):
        raise CannotRun(f"the backend cannot write its files: {full[0]}")
    if error.is_unsupported or target.is_refusal(error.message):
        return RunError("unsupported", message or "the backend gave no reason")
    if dtype := _DISCRETE_ARRAY.search(" ".join(error.lines[-1:])):
        return RunError("unsupported", f"array() raised {exception} for the dtype {dtype[1]}")
    is_miscall = exception in _CALLING_ERRORS or "values to unpack" in message
    if error.origin == "harness" and not (error.lines or is_miscall):
        raise CannotRun(f"the worker could not run the case: {exception}: {message}")
    if error.origin == "harness" or (error.origin == "generated source" and is_miscall):
        raise CannotRun(f"gradspec and the adapter do not fit together: {exception}: {message}")
    if len(message) < _TELLING_LENGTH:
        message = f"{message} (in {_alike_anywhere(error.raised_in)})".lstrip()
    phase = _phase(error.lines)
    summary = f"{phase or 'it'} raised {exception}: {message}"
    return RunError("raised", summary, exception, detail=message, phase=phase)


def _alike_anywhere(message: str) -> str:
    """Without what tells only of the process: its files, its addresses, and its count of names."""
    message = re.sub(r"(/[\w./-]*/)?case_\d+_\d+\.py", "case.py", message)
    message = re.sub(r"(?<= at )0x[0-9a-f]{8,}", "0x0", message)
    return re.sub(r"(_tmp|generated_tensor)_\d+", r"\1_0", message)


def _phase(lines: Sequence[str]) -> Phase | None:
    """From the emitted lines on the stack. `vjp` runs forward too, but through further lines."""
    if any("program(" in line for line in lines):
        return "forward"
    return "backward" if any(_DIFFERENTIATES.search(line) for line in lines) else None


def merged(results: Sequence[dict[str, Any]]) -> Observation:
    evidence = [
        result.pop("evidence", {}) | {key: result.pop(key) for key in _SIGNS if key in result}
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
            tensors.setdefault(key, []).extend(value if isinstance(value, list) else [value])
    notes = tuple(dict.fromkeys(note for report in evidence for note in report.get("notes", ())))
    return Observation(tensors, evidence, None, notes, facts, dumps)
