"""Load the `Framework` of a bundled backend, for `gradspec.check`."""

import sys
from collections.abc import Sequence

from gradspec.backends.framework import Framework
from gradspec.backends.registry import BUNDLED, framework_module, step_module
from gradspec.recording.support import StepSupport


def load(name: str) -> Framework:
    framework: Framework = framework_module(name).FRAMEWORK
    return framework


def step_support(name: str) -> StepSupport | None:
    """Load what `gradspec.check_step` needs, if the backend has it."""
    module = step_module(name)
    return module.STEPS if module else None


def loaded() -> Sequence[Framework]:
    """Return only the frameworks that the caller has already imported: importing one is slow."""
    return [load(name) for name, backend in BUNDLED.items() if sys.modules.get(backend.module)]
