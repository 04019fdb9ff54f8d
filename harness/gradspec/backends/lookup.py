"""From what a user calls a backend to its dialect."""

import contextlib
import re
from importlib import import_module
from pathlib import Path

from gradspec.backends import interpreters
from gradspec.backends.adapter import AdapterDialect, loading_source
from gradspec.backends.asking import Asking
from gradspec.backends.dialect import CPU, Dialect
from gradspec.backends.folders import working_folder
from gradspec.errors import CannotRun, unknown
from gradspec.spec.model import FRAMEWORKS, TARGET

BUNDLED = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/dialect.py")))
"""Each has a module `dialect` in its folder, with `IMPORTS`, `DESCRIBE` and `DIALECT`."""
_REFERENCE = "gradspec.backends.reference:Reference"
_DEVICE = re.compile(r"[a-z][a-z0-9_]*(:[0-9]{1,4})?")
_DESCRIBE_ADAPTER = (
    "from gradspec.backends.describe import describe\nrun = lambda: describe(backend)"
)
_TRYING = "from gradspec.backends import trials\nrun = lambda **given: trials.{}(backend, **given)"
_TRY_METHODS, _TRY_OPTIONS = _TRYING.format("trial_faults"), _TRYING.format("rejected_options")


def available(python: str | None = None) -> list[str]:
    """The names of the backends that are installed. None of them is imported."""
    survey = interpreters.survey(python and interpreters.located(python), BUNDLED)
    bundled = [name for name in BUNDLED if name in survey.modules]
    return list(
        dict.fromkeys([*["reference"] * (not python), *bundled, *sorted(survey.entry_points)])
    )


def open_backend(target: str, device: str = CPU, python: str | None = None) -> Dialect:
    """`target` is a bundled name, an entry point's name, or `module:attr`. Raises `CannotRun`."""
    device = _parsed_device(device)
    python = None if python is None else interpreters.located(python)
    survey = interpreters.survey(python, BUNDLED)
    try:
        if (name := FRAMEWORKS.get(target.lower(), target.lower())) in BUNDLED:
            dialect = _bundled(name, python, survey)
        else:
            dialect = _adapter(_loading(target, python, survey), device, python)
        dialect.device, dialect.python, dialect.python_version = device, python, survey.version
        if fault := dialect.installation_fault():
            raise CannotRun(fault)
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
    try:
        with Asking(dialect.prelude(()), dialect.python) as ask:
            count = ask(f"def run(): return {dialect.counting()}")
    except CannotRun as error:
        raise _missing(dialect.device, error) from None
    if count is not None:
        if count <= dialect.device_index:
            raise _missing(dialect.device, f"it has {count} of that kind, numbered from 0")
        dialect.device_count = count - dialect.device_index


def _missing(device: str, cause: object) -> CannotRun:
    gist = str(cause).removeprefix("it could not be loaded: ").strip().split("\n")[0]
    return CannotRun(f"the device {device!r} is not available: {gist}")


def _bundled(name: str, python: str | None, survey: interpreters.Survey) -> Dialect:
    if name not in survey.modules:
        hint = "there" if python else f"here; gradspec's extra {name!r} brings it"
        raise CannotRun(f"it is not installed {hint}")
    module = import_module(f"gradspec.backends.{name}.dialect")
    with Asking(module.IMPORTS, python, name) as ask:
        dialect: Dialect = module.DIALECT(ask(module.DESCRIBE))
    return dialect


def _adapter(loading: str, device: str, python: str | None) -> Dialect:
    with Asking(loading, python) as ask:
        description = ask(_DESCRIBE_ADAPTER)
        dialect = AdapterDialect(loading, description)
        sound = set(dialect.methods) - description["faults"].keys()
        if "use_device" in sound:
            try:
                ask("def run(device): backend.use_device(device)", device=device)
            except CannotRun as error:
                raise _missing(device, error) from None
        # Whatever crashes in a trial will do so again in the run, as a finding.
        if dialect.dtypes and {"array", "numpy"} <= sound and not dialect.is_reference:
            methods = [method for method in ("vjp", "jvp", "grad") if method in sound]
            with contextlib.suppress(CannotRun):
                dialect.faults += ask(_TRY_METHODS, dtypes=dialect.dtypes, methods=methods)
        if faults := dialect.faults:
            count = f"{len(faults)} faults" if faults[1:] else "a fault"
            raise CannotRun("\n  ".join([f"the adapter has {count}:", *faults]))
        if calls := dialect.trial_calls():
            with contextlib.suppress(CannotRun):
                dialect.drop_options(ask(_TRY_OPTIONS, dtype=dialect.dtypes[0], calls=calls))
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
