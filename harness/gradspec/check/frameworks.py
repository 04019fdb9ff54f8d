"""Load the `Framework` of a bundled backend, for `gradspec.check`."""

import sys
from collections.abc import Sequence

from gradspec.backends import private
from gradspec.backends.framework import Framework
from gradspec.backends.registry import BUNDLED, framework_module, step_module
from gradspec.recording.support import StepSupport


def load(name: str) -> Framework:
    framework: Framework = framework_module(name).FRAMEWORK
    return framework


def step_support(name: str) -> StepSupport | None:
    """Load what `gradspec.check_step` needs, if the backend has it and it can work."""
    module = None if private.faults(name, "step") else step_module(name)
    return module.STEPS if module else None


def loaded() -> Sequence[Framework]:
    """Return only the frameworks that the caller has already imported: importing one is slow.

    One whose private APIs have moved is left out, so that it does not stop a check in another.
    """
    return [load(name) for name in _imported() if not private.faults(name, "check")]


def require_all(*features: str) -> None:
    """Raise `MovedApi` if a framework was left out. Call this before blaming the arguments."""
    for name in _imported():
        private.require(name, "check", *features)


def _imported() -> list[str]:
    return [name for name, backend in BUNDLED.items() if sys.modules.get(backend.module)]
