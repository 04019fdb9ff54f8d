"""The part of a sharded check that runs in each rank."""

import pickle
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from gradspec.check import frameworks
from gradspec.check.running.calls import PassError
from gradspec.check.running.device import failure_behind
from gradspec.check.running.inputs import Sharding
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.dtypes import Array
from gradspec.workers.exceptions import ErrorWithData

_RUNNERS_KEPT = 4
_runners: dict[int, LocalRunner] = {}


def pack(content: Any) -> Array:
    """Pickle `content` into an array, which the wire format can carry."""
    return np.frombuffer(pickle.dumps(content), np.uint8)


def unpack(array: Array) -> Any:
    return pickle.loads(array.tobytes())


def _load(number: int, content: tuple[Any, ...], prelude: Mapping[str, Any]) -> str | None:
    """Unpickle a function and keep it under `number`. If a module is missing, return its name."""
    name, settings, path, code, mode, axes = content
    sys.path[:] = dict.fromkeys([*path, *sys.path])
    framework = frameworks.load(name)
    framework.apply_settings(settings)
    mesh = framework.mesh(prelude)
    try:
        fn, args, kwargs, constants, updated, searches_objects = pickle.loads(code)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name:
            return error.name
        summary = f"cannot load fn: {type(error).__name__}: {error}"
        raise PassError("the ranks", summary, is_refusal=True) from error
    subject = FunctionUnderTest(framework, fn, args, kwargs, constants=constants)
    subject.updated_in_place, subject.searches_output_objects = updated, searches_objects
    _runners[number] = LocalRunner(subject, "fn", mode, Sharding(mesh, axes))
    for old in list(_runners)[:-_RUNNERS_KEPT]:
        del _runners[old]
    return None


def serve(request: Array, prelude: Mapping[str, Any]) -> Array:
    """Handle a "load" or "run" request. "run" returns None if the function is not loaded."""
    verb, number, content = unpack(request)
    answer: Any = None
    try:
        if verb == "load":
            answer = _load(number, content, prelude)
        elif runner := _runners.get(number):
            with runner.subject.generators.preserved():
                answer = runner.run(content)
    except PassError as raised:
        # As an error and not a result, so that the caller stops waiting for the other ranks.
        raise ErrorWithData(pack(raised)) from None
    except Exception as error:
        if not (failure := failure_behind(error)):
            raise
        raise ErrorWithData(pack(failure)) from None
    return pack(answer)
