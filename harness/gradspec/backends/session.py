"""Running structures on a backend, whatever its processes do."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import prod
from typing import Any

from gradspec.backends.base import Unsupported
from gradspec.backends.dialect import Dialect
from gradspec.backends.folders import runnable_here
from gradspec.backends.processes import START_TIMEOUT, WorkerLost, Workers, preload_too
from gradspec.backends.syntax import DUMP, FACT
from gradspec.errors import CannotRun
from gradspec.program.case import Values
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS, Mesh, Mode
from gradspec.program.observation import Mishap, Observation
from gradspec.program.script import Setup

_MESSAGE_LENGTH = 400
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
)


def start_workers(
    prelude: str, count: int, preloaded: str | None = None, python: str | None = None
) -> Workers:
    workers = Workers(count, preloaded, python)
    try:
        workers.send({"prelude": runnable_here(prelude)})
        errors = [reply["error"] for reply in workers.receive(START_TIMEOUT) if "error" in reply]
        cause = f"{errors[0]['type']}: {errors[0]['message']}" if errors else None
    except WorkerLost as lost:
        cause = f"{lost}\n{lost.log}"
    if cause:
        workers.end()
        raise CannotRun(f"it could not be loaded: {cause}")
    return workers


def carried(setup: Setup, values: Values) -> dict[str, Array]:
    """The values in the dtypes in which a backend gets them."""
    return {x.name: values[x.name].astype(setup.carrier_of(x)) for x in setup.slots}


class Session:
    """The long-lived workers of one backend."""

    def __init__(self, dialect: Dialect, timeout: float) -> None:
        self.dialect = dialect
        self.timeout = timeout
        self.workers: dict[Mesh, Workers] = {}
        self.started: set[Mesh] = set()
        self.failed_starts: dict[Mesh, Mishap] = {}
        self.waited = 0.0
        """The seconds spent waiting for the framework so far, the starts of workers included."""

    def close(self) -> None:
        for mesh in list(self.workers):
            self._drop(mesh)

    def declines(self, setup: Setup, mode: Mode) -> str | None:
        """Why the backend cannot run a setup, as far as that is known without asking it."""
        try:
            self.dialect.body(setup.script(mode), mode)
        except Unsupported as reason:
            return str(reason)
        return None

    def observe(
        self, setup: Setup, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        """Run the sets in order, up to and including the first mishap.

        Unless `fresh`, a module that the worker has just loaded is not loaded and compiled again.
        """
        script = setup.script(mode)
        try:
            request = {"body": self.dialect.body(script, mode), "fresh": fresh}
        except Unsupported as reason:
            return [Observation(mishap=Mishap("unsupported", str(reason)))]
        mesh = self.dialect.processes(script, mode)
        if mesh in self.workers:
            self.workers[mesh].wear += self.dialect.wear(mode)
        arrays = [carried(setup, values) for values in sets]
        observations = list(self._attempt(mesh, request, arrays))
        mishap = observations[-1].mishap
        if mishap and script.changes_in_place and re.search(self.dialect.guards, mishap.message):
            # Which tensors it saves is the framework's own affair, and to decline is never wrong.
            observations[-1] = Observation(mishap=replace(mishap, kind="unsupported"))
        elif mishap and mishap.kind in ("crash", "timeout"):
            # A worn worker can die of an earlier case. Only what a fresh one repeats is blamed.
            (again,) = self._attempt(mesh, request, [arrays[len(observations) - 1]])
            note = f"{mishap.message}, but a fresh worker did not repeat that"
            observations[-1] = again if again.mishap else replace(again, notes=(note,))
        return observations

    def _attempt(
        self, mesh: Mesh, request: Mapping[str, Any], sets: Sequence[Values]
    ) -> Iterator[Observation]:
        if mesh in self.workers and self.workers[mesh].wear > self.dialect.worker_life:
            self._drop(mesh)
        if mesh not in self.workers and mesh not in self.failed_starts:
            with self._waiting():
                self._start(mesh)
        if mesh in self.failed_starts:
            yield Observation(mishap=self.failed_starts[mesh])
            return
        workers = self.workers[mesh]
        try:
            with self._waiting():
                workers.send({**request, "sets": sets})
            for _ in sets:
                with self._waiting():
                    replies = workers.receive(self.timeout)
                if errors := [reply["error"] for reply in replies if "error" in reply]:
                    if not workers.in_step:
                        self._drop(mesh)
                    mishap = replace(self._mishap(errors[0]), ended_worker=not workers.in_step)
                    yield Observation(mishap=mishap)
                    return
                yield _merged([reply["result"] for reply in replies])
        except WorkerLost as lost:
            self._drop(mesh)
            yield Observation(mishap=Mishap(lost.kind, str(lost), ended_worker=True))

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.waited += time.perf_counter() - start

    def _start(self, mesh: Mesh) -> None:
        if mesh in self.started:
            preload_too(self.dialect.preloaded, self.dialect.lazy_modules)
        self.started.add(mesh)
        # Few specs ask for another mesh, so its processes are not kept beside a further one.
        for rare in self.workers.keys() - {(), (RANKS,)} if mesh else ():
            self._drop(rare)
        try:
            self.workers[mesh] = start_workers(
                self.dialect.prelude(mesh), prod(mesh), self.dialect.preloaded, self.dialect.python
            )
        except CannotRun as error:
            if not (mesh and self.dialect.ranks_are_optional):
                raise
            reason = f"the ranks did not meet; {' '.join(str(error).split())}"
            self.failed_starts[mesh] = Mishap("unsupported", reason[:_MESSAGE_LENGTH])

    def _drop(self, mesh: Mesh) -> None:
        self.workers.pop(mesh).end()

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
    if any("program(" in line for line in lines):
        return "forward"
    return "backward" if any(_DIFFERENTIATES.search(line) for line in lines) else "it"


def _merged(results: Sequence[dict[str, Any]]) -> Observation:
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
