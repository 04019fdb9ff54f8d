"""Running structures on a backend, whatever its processes do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.dialect import Dialect
from gradspec.backends.processes import WorkerLost, Workers
from gradspec.errors import CannotRun
from gradspec.program.case import Structure, Values
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS, Mode
from gradspec.program.observation import Mishap, Observation

START_TIMEOUT = 300.0
_REQUESTS_PER_WORKER = 3000
"""Compilers leak, so a worker is replaced after this many."""
_MESSAGE_LENGTH = 400
_TELLING_LENGTH = 20
# `dtypes` lists floats only, so failing to make any other array is not a fault of an op.
_DISCRETE_ARRAY = re.compile(r"backend\.array\(\w+, ('int64'|'bool')\)")
# Raised by a line that gradspec wrote, these mean that the call itself was wrong.
_CALLING_ERRORS = (
    "TypeError",
    "NameError",
    "UnboundLocalError",
    "AttributeError",
    "KeyError",
    "SyntaxError",
)


def start_workers(prelude: str, count: int) -> Workers:
    workers = Workers(count)
    try:
        workers.send({"prelude": prelude})
        errors = [reply["error"] for reply in workers.receive(START_TIMEOUT) if "error" in reply]
        cause = f"{errors[0]['type']}: {errors[0]['message']}" if errors else None
    except WorkerLost as lost:
        cause = f"{lost}\n{lost.log}"
    if cause:
        workers.end()
        raise CannotRun(f"it could not be loaded: {cause}")
    return workers


def carried(structure: Structure, values: Values) -> dict[str, Array]:
    """The values in the dtypes in which a backend gets them."""
    carrier = structure.format.carrier
    return {
        x.name: values[x.name].astype(carrier) if x.kind == "float" else values[x.name]
        for x in structure.slots
    }


class Session:
    """The long-lived workers of one backend."""

    def __init__(self, dialect: Dialect, timeout: float) -> None:
        self.dialect = dialect
        self.timeout = timeout
        self.workers: dict[bool, Workers] = {}

    def close(self) -> None:
        for with_ranks in list(self.workers):
            self._drop(with_ranks)

    def observe(
        self, structure: Structure, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        """Run the sets in order, up to and including the first mishap.

        Unless `fresh`, a module that the worker has just loaded is not loaded and compiled again.
        """
        try:
            request = {"body": self.dialect.body(structure, mode), "fresh": fresh}
        except Unsupported as reason:
            return [Observation(mishap=Mishap("unsupported", str(reason)))]
        with_ranks = self.dialect.uses_ranks(mode)
        arrays = [carried(structure, values) for values in sets]
        observations = list(self._attempt(with_ranks, request, arrays))
        mishap = observations[-1].mishap
        if mishap and mishap.kind in ("crash", "timeout"):
            # A worn worker can die of an earlier case. Only what a fresh one repeats is blamed.
            (again,) = self._attempt(with_ranks, request, [arrays[len(observations) - 1]])
            note = f"{mishap.message}, but a fresh worker did not repeat that"
            observations[-1] = again if again.mishap else replace(again, notes=(note,))
        return observations

    def _attempt(
        self, with_ranks: bool, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> Iterator[Observation]:
        if with_ranks in self.workers and self.workers[with_ranks].requests > _REQUESTS_PER_WORKER:
            self._drop(with_ranks)
        if with_ranks not in self.workers:
            prelude = self.dialect.prelude(with_ranks)
            self.workers[with_ranks] = start_workers(prelude, RANKS if with_ranks else 1)
        workers = self.workers[with_ranks]
        try:
            workers.send({**request, "sets": sets})
            for _ in sets:
                replies = workers.receive(self.timeout)
                if errors := [reply["error"] for reply in replies if "error" in reply]:
                    if not workers.in_step:
                        self._drop(with_ranks)
                    mishap = replace(self._mishap(errors[0]), ended_worker=not workers.in_step)
                    yield Observation(mishap=mishap)
                    return
                yield _merged([reply["result"] for reply in replies])
        except WorkerLost as lost:
            self._drop(with_ranks)
            yield Observation(mishap=Mishap(lost.kind, str(lost), ended_worker=True))

    def _drop(self, with_ranks: bool) -> None:
        self.workers.pop(with_ranks).end()

    def _mishap(self, error: Mapping[str, Any]) -> Mishap:
        exception, whole = self.dialect.root_cause(error["type"], error["message"])
        message = " ".join(re.split(r"\n\n|\\n\\n", whole.strip())[0].split())[:_MESSAGE_LENGTH]
        if error["unsupported"] or self.dialect.is_refusal(error["message"]):
            return Mishap("unsupported", message or "the backend gave no reason")
        if dtype := _DISCRETE_ARRAY.search(" ".join(error["emitted lines"][-1:])):
            return Mishap("unsupported", f"array() raised {exception} for the dtype {dtype[1]}")
        is_miscall = exception in _CALLING_ERRORS or "values to unpack" in message
        if error["in gradspec"] or (error["in emitted source"] and is_miscall):
            raise CannotRun(f"gradspec and the adapter do not fit together: {exception}: {message}")
        if len(message) < _TELLING_LENGTH:
            message = f"{message} (in {error['raised in']})".lstrip()
        return Mishap(
            "raised", f"{_phase(error['emitted lines'])} raised {exception}: {message}", exception
        )


def _phase(lines: Sequence[str]) -> str:
    """From the emitted lines on the stack. `vjp` runs forward too, but through further lines."""
    if any("program(" in line or "compiled(" in line for line in lines):
        return "forward"
    return "backward" if any("backward(" in line or ".vjp(" in line for line in lines) else "it"


def _merged(results: Sequence[dict[str, Any]]) -> Observation:
    evidence = [result.pop("evidence", {}) for result in results]
    tensors: dict[str, list[Array | None]] = {}
    for result in results:
        for key, value in result.items():
            tensors.setdefault(key, []).extend(value if isinstance(value, list) else [value])
    return Observation(tensors, evidence)
