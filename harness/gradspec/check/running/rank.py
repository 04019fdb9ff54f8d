"""The ranks' side of a sharded check."""

import pickle
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from gradspec.check import frameworks
from gradspec.check.running.calls import Raised
from gradspec.check.running.inputs import Sharding
from gradspec.check.running.local import LocalRunner
from gradspec.check.subject.function import FunctionUnderTest
from gradspec.program.dtypes import Array

_KEPT = 4
_programs: dict[int, LocalRunner] = {}


class Relayed(Exception):
    """Carries a `Raised` as an error, so that the caller learns if only some ranks met it."""


def _load(number: int, runnable: tuple[Any, ...], prelude: Mapping[str, Any]) -> str | None:
    """The name of a module that is missing, if one is."""
    name, settings, path, code, mode, axes = runnable
    sys.path[:] = dict.fromkeys([*path, *sys.path])
    framework = frameworks.load(name)
    mesh = framework.join(settings, prelude)
    try:
        fn, args, kwargs, constants, copied, opens_outputs = pickle.loads(code)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name:
            return error.name
        summary = f"cannot load fn: {type(error).__name__}: {error}"
        raise Raised("the ranks", summary, is_refusal=True, is_deliberate=False) from error
    subject = FunctionUnderTest(framework, fn, args, kwargs, constants=constants)
    subject.copied, subject.opens_outputs = copied, opens_outputs
    _programs[number] = LocalRunner(subject, "fn", mode, Sharding(mesh, axes))
    for old in list(_programs)[:-_KEPT]:
        del _programs[old]
    return None


def serve(request: Array, prelude: Mapping[str, Any]) -> Array:
    verb, number, content = pickle.loads(request.tobytes())
    answer: Any = None
    try:
        if verb == "load":
            answer = _load(number, content, prelude)
        elif program := _programs.get(number):
            with program.subject.chance.preserved():
                answer = program.run(content)
    except Raised as raised:
        raise Relayed(pickle.dumps(raised).hex()) from None
    return np.frombuffer(pickle.dumps(answer), np.uint8)
