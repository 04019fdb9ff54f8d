"""Write the source that checks a `step` spec: for a worker, and for a reproducer."""

from collections.abc import Collection
from typing import Any

from gradspec.backends.registry import BUNDLED
from gradspec.engine.search.user_script import UserScript
from gradspec.engine.tasks import Task
from gradspec.engine.user_code import folders_of

ARGUMENTS = {
    "step": "step",
    "model": "model",
    "batch": "batch",
    "reference": "ref",
    "reference_model": "ref_model",
    "reference_batch": "ref_batch",
    "weights": "weights",
}
"""The parameter of `check_step` for each key of the spec that can name code."""
MADE = ("model", "batch", "reference_model", "reference_batch")
"""The keys that name a function whose result is the argument, in the order of the calls."""
_POSITIONAL = ("step", "model", "batch")


class StepSource:
    def __init__(self, task: Task) -> None:
        self.spec, self.body, self.seed = task.spec, task.spec.body, task.settings.seed % 2**32

    def prelude(self, dtype: str) -> str:
        backend = BUNDLED[str(self.body.framework)]
        return (
            f"import {backend.module}\n{backend.dtype_setup.get(dtype, '')}\n"
            "from gradspec.check.step.remote import StepArguments\n"
            f"arguments = StepArguments({list(map(str, folders_of(self.spec)))!r})"
        )

    def options(self) -> list[str]:
        """List the plain arguments of `check_step` that are not at their defaults."""
        body = self.body
        values: dict[str, Any] = {
            "weights": isinstance(body.weights, dict) and body.weights,
            "ranks": body.ranks > 1 and body.ranks,
            "seed": self.seed,
            "timeout": body.timeout,
        }
        return [f"{name}={value!r}" for name, value in values.items() if value]

    def seeding(self, frameworks: Collection[str]) -> list[str]:
        """Seed the global generators, so that a function without `seed` repeats its result too."""
        own = (BUNDLED[name].seed_source for name in frameworks)
        calls = ("random.seed({seed})", "np.random.seed({seed})", *filter(None, own))
        return [call.format(seed=self.seed) for call in calls]

    def seeding_in_worker(self, frameworks: Collection[str]) -> str:
        imports = f"import {', '.join(_modules(frameworks))}, numpy as np"
        return f"exec({'; '.join([imports, *self.seeding(frameworks)])!r})"

    def reproducer(self, dtype: str, frameworks: Collection[str], seeded: Collection[str]) -> str:
        """Return a script that raises `Mismatch`. `seeded` has the keys whose code takes `seed`."""
        script, arguments = UserScript(self.spec, dtype, _modules(frameworks)), []
        for key in (key for key in ARGUMENTS if key in script.names):
            call = f"(seed={self.seed})" if key in seeded else "()" if key in MADE else ""
            keyword = "" if key in _POSITIONAL else f"{ARGUMENTS[key]}="
            arguments.append(f"{keyword}{script.names[key]}{call}")
        check = f"gradspec.check_step({', '.join([*arguments, *self.options()])})"
        return script.source([*self.seeding(frameworks), check])


def _modules(frameworks: Collection[str]) -> list[str]:
    return ["random", *(BUNDLED[name].module for name in frameworks)]
