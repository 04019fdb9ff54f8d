"""Load the adapter that the caller of `gradspec.check` names, in the caller's own process."""

import pkgutil
from importlib.metadata import entry_points

from gradspec.backends.adapter.check.library import Library
from gradspec.backends.adapter.describe import describe
from gradspec.backends.adapter.location import Location
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.adapter.trials import trial_faults
from gradspec.backends.base import Backend
from gradspec.errors import unknown


def library_of(given: object) -> Library:
    """Take an adapter, its class, `module:attr` or the name of an entry point."""
    if isinstance(given, str):
        points = {point.name: point.value for point in entry_points(group="gradspec.backends")}
        if ":" not in given and given not in points:
            raise ValueError(f"backend: {unknown('adapter', given, points)}")
        given = pkgutil.resolve_name(points.get(given, given))
    backend = given() if isinstance(given, type) and issubclass(given, Backend) else given
    if not isinstance(backend, Backend):
        raise TypeError(f"backend must be a gradspec.Backend, and is {given!r:.60}")
    kind = type(backend)
    target = AdapterTarget(Location(kind.__module__, kind.__name__, None, False), describe(backend))
    faults = [fault for fault in target.faults if not fault.startswith("ops")]  # It calls no op.
    methods = [method for method in ("vjp", "jvp", "grad") if method in target.methods]
    if faults := faults or trial_faults(backend, target.dtypes, methods):
        raise TypeError(f"backend {target.name!r}: {'; '.join(faults)}")
    return Library(backend, target)
