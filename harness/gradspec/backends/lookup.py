"""From what a user calls a backend to its dialect."""

import contextlib
import re
from importlib import import_module
from pathlib import Path
from typing import Any

from gradspec.backends import interpreters
from gradspec.backends.adapter import AdapterDialect, loading_source
from gradspec.backends.dialect import CPU, Dialect
from gradspec.backends.folders import working_folder
from gradspec.backends.processes import WorkerLost
from gradspec.backends.session import start_workers
from gradspec.errors import CannotRun, unknown
from gradspec.spec.model import TARGET

BUNDLED = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/dialect.py")))
"""Each has a module `dialect` in its folder, with `IMPORTS`, `DESCRIBE` and `DIALECT`."""
_REFERENCE = "gradspec.backends.reference:Reference"
_SPELLINGS = {"pytorch": "torch", "paddlepaddle": "paddle"}
_DEVICE = re.compile(r"[a-z][a-z0-9_]*(:[0-9]{1,4})?")
_ANSWER_TIMEOUT = 60
_DESCRIBE_ADAPTER = """\
from gradspec.backends.describe import describe, rejected_options

def run(calls=None):
    return rejected_options(backend, calls) if calls else describe(backend)"""


def open_backend(target: str, device: str = CPU, python: str | None = None) -> Dialect:
    """`target` is a bundled name, an entry point's name, or `module:attr`. Raises `CannotRun`."""
    device = _parsed_device(device)
    python = None if python is None else interpreters.located(python)
    survey = interpreters.survey(python, BUNDLED)
    try:
        if (name := _SPELLINGS.get(target.lower(), target.lower())) in BUNDLED:
            dialect = _bundled(name, python, survey)
        else:
            dialect = _adapter(_loading(target, python, survey), python)
        dialect.device, dialect.python, dialect.python_version = device, python, survey.version
        _check_device(dialect)
    except CannotRun as error:
        where = f" in {python}" if python else ""
        raise CannotRun(f"backend {target!r}{where}: {error}") from None
    return dialect


def _parsed_device(text: str) -> str:
    if not _DEVICE.fullmatch(device := text.strip().lower()):
        raise CannotRun(f"--device {text!r}: expected a name such as cpu, cuda or cuda:1")
    return CPU if device == "cpu:0" else device


def _check_device(dialect: Dialect) -> None:
    if dialect.device == CPU:
        return
    if reason := dialect.lacks_devices:
        raise CannotRun(f"it cannot take --device {dialect.device}: {reason}")
    dialect.preloaded = None  # An import may open the driver, which does not survive a fork.
    missing = f"the device {dialect.device!r} is not available"
    try:
        count = _ask(dialect.prelude(()), f"def run(): return {dialect.counting()}", dialect.python)
    except CannotRun as error:
        cause = str(error).removeprefix("it could not be loaded: ").strip().split("\n")[0]
        raise CannotRun(f"{missing}: {cause}") from None
    if count is not None:
        if count <= dialect.device_index:
            raise CannotRun(f"{missing}: it has {count} of that kind, numbered from 0")
        dialect.device_count = count - dialect.device_index


def _bundled(name: str, python: str | None, survey: interpreters.Survey) -> Dialect:
    if name not in survey.modules:
        hint = "there" if python else f"here; gradspec's extra {name!r} brings it"
        raise CannotRun(f"it is not installed {hint}")
    module = import_module(f"gradspec.backends.{name}.dialect")
    dialect: Dialect = module.DIALECT(_ask(module.IMPORTS, module.DESCRIBE, python, name))
    return dialect


def _adapter(loading: str, python: str | None) -> Dialect:
    dialect = AdapterDialect(loading, _ask(loading, _DESCRIBE_ADAPTER, python))
    if calls := dialect.trial_calls():
        # An op that crashes on a trial call will do so again in the run, as a finding.
        with contextlib.suppress(CannotRun):
            dialect.drop_options(_ask(loading, _DESCRIBE_ADAPTER, python, calls=calls))
    return dialect


def _loading(target: str, python: str | None, survey: interpreters.Survey) -> str:
    named = survey.entry_points | {"reference": _REFERENCE}
    registered = named.get(target) or named.get(target.lower())
    if python and registered == _REFERENCE:
        raise CannotRun("it is part of gradspec, and takes no --python; name a --backend")
    if match := TARGET.fullmatch(registered or target):
        folder = None if registered else str(working_folder())
        return loading_source(match[1], match[2], folder, is_elsewhere=bool(python))
    if ":" in target:
        raise CannotRun("expected module:attr, such as mylib.testing:MyBackend")
    raise CannotRun(unknown("backend", target, [*named, *BUNDLED]))


def _ask(
    prelude: str, body: str, python: str | None, preloaded: str | None = None, **arguments: Any
) -> Any:
    workers = start_workers(prelude, 1, preloaded, python)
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
