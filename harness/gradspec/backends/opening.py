"""Open a backend: turn the name that a user gives into a `Target`."""

import contextlib
import re
from collections.abc import Container
from dataclasses import replace

from gradspec.backends.adapter.faults import unknown_ops
from gradspec.backends.adapter.location import Location
from gradspec.backends.adapter.standalone import Excerpts
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.bundled import BundledTarget
from gradspec.backends.devices import check_device, device_error
from gradspec.backends.reference.target import ReferenceTarget
from gradspec.backends.registry import BACKEND_SPELLINGS, BUNDLED, target_module
from gradspec.codegen.target import CPU, Target
from gradspec.errors import CannotRun, unknown
from gradspec.spec.model import MODULE_ATTR
from gradspec.workers import interpreters
from gradspec.workers.folders import working_folder
from gradspec.workers.processes import Workers

_MODULES = tuple(backend.module for backend in BUNDLED.values())
_REFERENCE = "gradspec.backends.reference:Reference"
_DEVICE = re.compile(r"[a-z][a-z0-9_]*(:[0-9]{1,4})?")
_DESCRIBE_ADAPTER = (
    "from gradspec.backends.adapter.describe import describe\nrun = lambda: describe(backend)"
)
_READ_ADAPTER = (
    "from gradspec.backends.adapter.excerpts import excerpts\nrun = lambda: excerpts(backend)"
)
_TRIAL_SOURCE = (
    "from gradspec.backends.adapter import trials\n"
    "run = lambda **given: trials.{}(backend, **given)"
)
_TRY_PRIVATE_APIS = (
    "from gradspec.backends.private import faults\nrun = lambda backend: faults(backend, 'run')"
)
_TRY_METHODS = _TRIAL_SOURCE.format("trial_faults")
TRY_OPTIONS = _TRIAL_SOURCE.format("rejected_options")


def available(python: str | None = None) -> list[str]:
    """Return the names of the installed backends, without importing any of them."""
    survey = interpreters.survey(python and interpreters.located(python), _MODULES)
    bundled = [name for name, backend in BUNDLED.items() if backend.module in survey.modules]
    reference = [] if python else ["reference"]
    return list(dict.fromkeys([*reference, *bundled, *sorted(survey.entry_points)]))


def open_backend(
    backend: str, device: str = CPU, python: str | None = None, defined: Container[str] = ()
) -> Target:
    """Open a bundled name, an entry point's name or `module:attr`, or raise `CannotRun`.

    `defined` has the names of the ops that specs define, which an adapter may list.
    """
    device = _parsed_device(device)
    python = None if python is None else interpreters.located(python)
    survey = interpreters.survey(python, _MODULES)
    try:
        if name := BACKEND_SPELLINGS.get(backend.lower()):
            target = _open_bundled(name, python, survey)
        else:
            location = _adapter_location(backend, python, survey)
            target = _open_adapter(location, device, python, defined)
        target.device, target.python, target.python_version = device, python, survey.version
        if fault := target.installation_fault():
            raise CannotRun(fault)
        check_device(target)
    except CannotRun as error:
        where = f" in {python}" if python else ""
        raise CannotRun(f"backend {backend!r}{where}: {error}") from None
    return target


def _parsed_device(text: str) -> str:
    if not _DEVICE.fullmatch(device := text.strip().lower()):
        raise CannotRun(f"--device {text!r}: expected a name such as cpu, cuda or cuda:1")
    return CPU if device == "cpu:0" else device


def _open_bundled(name: str, python: str | None, survey: interpreters.InterpreterInfo) -> Target:
    if BUNDLED[name].module not in survey.modules:
        hint = "there" if python else f"here; gradspec's extra {name!r} brings it"
        raise CannotRun(f"it is not installed {hint}")
    module = target_module(name)
    with Workers(module.IMPORTS, preloaded=BUNDLED[name].module, python=python) as worker:
        target: BundledTarget = module.TARGET(worker.ask(module.DESCRIBE))
        target.moved_apis = worker.ask(_TRY_PRIVATE_APIS, backend=name)
    return target


def _open_adapter(
    location: Location, device: str, python: str | None, defined: Container[str]
) -> Target:
    with Workers(location.source, python=python) as worker:
        description = worker.ask(_DESCRIBE_ADAPTER)
        is_class = f"{location.imported_as('found')}\nrun = lambda: isinstance(found, type)"
        location = replace(location, is_class=worker.ask(is_class))
        is_reference = description["is reference"]
        target = (ReferenceTarget if is_reference else AdapterTarget)(location, description)
        unknown_ones = list(unknown_ops(target.parameters, defined))
        target.remarks = [f"{x} (no spec defines it, so it is left out)" for x in unknown_ones]
        described = len(target.faults)
        target.faults += [fault for op, fault in target.misfits.items() if op not in defined]
        working = set(target.methods) - description["faults"].keys()
        if "use_device" in working:
            try:
                worker.ask("def run(device): backend.use_device(device)", device=device)
            except CannotRun as error:
                raise device_error(device, error) from None
        # Ignore a crash in these trial calls: the run will meet it again and report a finding.
        if target.dtypes and {"array", "numpy"} <= working and not is_reference:
            target.device, target.python = device, python
            check_device(target)  # A dtype that the device lacks is no fault of the adapter.
            methods = [method for method in ("vjp", "jvp", "grad") if method in working]
            with contextlib.suppress(CannotRun):
                target.faults += worker.ask(_TRY_METHODS, dtypes=target.dtypes, methods=methods)
        if faults := target.faults:
            faults[described:described] = unknown_ones
            count = f"{len(faults)} faults" if faults[1:] else "a fault"
            raise CannotRun("\n  ".join([f"the adapter has {count}:", *faults]))
        if not is_reference:
            with contextlib.suppress(CannotRun):  # Its reproducers then import the adapter.
                target.excerpts = Excerpts(**worker.ask(_READ_ADAPTER))
        if calls := target.trial_calls():
            with contextlib.suppress(CannotRun):
                target.drop_options(worker.ask(TRY_OPTIONS, dtype=target.dtypes[0], calls=calls))
    return target


def _adapter_location(
    backend: str, python: str | None, survey: interpreters.InterpreterInfo
) -> Location:
    named = survey.entry_points | {"reference": _REFERENCE}
    registered = named.get(backend) or named.get(backend.lower())
    if python and registered == _REFERENCE:
        raise CannotRun("it is part of gradspec, and takes no --python; name a --backend")
    if match := MODULE_ATTR.fullmatch(registered or backend):
        folder = None if registered else str(working_folder())
        return Location(match[1], match[2], folder, is_elsewhere=bool(python))
    if ":" in backend:
        raise CannotRun("expected module:attr, such as mylib.testing:MyBackend")
    raise CannotRun(unknown("backend", backend, [*named, *BUNDLED]))
