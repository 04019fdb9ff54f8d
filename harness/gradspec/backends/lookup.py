"""From what a user calls a backend to its dialect."""

import contextlib
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from gradspec.backends.adapter import AdapterDialect, loading_source
from gradspec.backends.dialect import Dialect
from gradspec.backends.processes import WorkerLost
from gradspec.backends.session import start_workers
from gradspec.errors import CannotRun, unknown
from gradspec.spec.model import TARGET

BUNDLED = ("jax", "paddle", "torch")
"""Each has a module `dialect` in its folder, with `IMPORTS`, `DESCRIBE` and `DIALECT`."""
_SPELLINGS = {"pytorch": "torch", "paddlepaddle": "paddle"}
_ANSWER_TIMEOUT = 60
_DESCRIBE_ADAPTER = """\
from gradspec.backends.describe import describe, rejected_options

def run(calls=None):
    return rejected_options(backend, calls) if calls else describe(backend)"""


def open_backend(target: str) -> Dialect:
    """`target` is a bundled name, an entry point's name, or `module:attr`. Raises `CannotRun`."""
    try:
        if (name := _SPELLINGS.get(target.lower(), target.lower())) in BUNDLED:
            module = import_module(f"gradspec.backends.{name}.dialect")
            dialect: Dialect = module.DIALECT(_ask(module.IMPORTS, module.DESCRIBE, name))
            return dialect
        return _adapter(_loading(target))
    except CannotRun as error:
        raise CannotRun(f"backend {target!r}: {error}") from None


def _adapter(loading: str) -> Dialect:
    dialect = AdapterDialect(loading, _ask(loading, _DESCRIBE_ADAPTER))
    if calls := dialect.trial_calls():
        # An op that crashes on a trial call will do so again in the run, as a finding.
        with contextlib.suppress(CannotRun):
            dialect.drop_options(_ask(loading, _DESCRIBE_ADAPTER, calls=calls))
    return dialect


def _loading(target: str) -> str:
    named = {point.name: point.value for point in metadata.entry_points(group="gradspec.backends")}
    named["reference"] = "gradspec.backends.reference:Reference"
    registered = named.get(target) or named.get(target.lower())
    if match := TARGET.fullmatch(registered or target):
        return loading_source(match[1], match[2], None if registered else str(Path.cwd()))
    if ":" in target:
        raise CannotRun("expected module:attr, such as mylib.testing:MyBackend")
    raise CannotRun(unknown("backend", target, [*named, *BUNDLED]))


def _ask(prelude: str, body: str, preloaded: str | None = None, **arguments: Any) -> Any:
    workers = start_workers(prelude, 1, preloaded)
    try:
        workers.send({"body": body, "sets": [arguments], "fresh": True})
        (reply,) = workers.receive(_ANSWER_TIMEOUT)
    except WorkerLost as lost:
        raise CannotRun(f"{lost}\n{lost.log}") from None
    finally:
        workers.end()
    if "error" in reply:
        raise CannotRun(f"{reply['error']['type']}: {reply['error']['message']}")
    return reply["result"]
