"""A session on the reference backend whose worker holds at most one mutant at a time."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gradspec.audit.mutant import Mutant
from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.program.case import Values
from gradspec.program.modes import Mesh, Mode
from gradspec.program.observation import Observation
from gradspec.program.script import Runnable, Script

_PRELUDE = """
from gradspec.audit.mutant import Mutant
from gradspec.audit.planter import Planter

planter = Planter(backend)"""


@dataclass(frozen=True)
class Exchange:
    """One request to the worker, with its answer."""

    runnable: Runnable
    mode: Mode
    sets: Sequence[Values]
    observations: list[Observation] = field(repr=False)

    def asks(self, runnable: Runnable, mode: Mode, sets: Sequence[Values]) -> bool:
        same_sets = [*map(id, sets)] == [*map(id, self.sets)]
        return runnable is self.runnable and mode == self.mode and same_sets


class PlantedSession(Session):
    """A session whose every request names the mutant, so that a restarted worker gets it too."""

    rechecks_exceptions = False
    """Many mutants raise, and an exception leaves no state behind in the reference."""

    def __init__(self, target: Target, timeout: float) -> None:
        def prelude(mesh: Mesh) -> str:
            return target.prelude(mesh) + _PRELUDE

        def body(script: Script, mode: Mode) -> str:
            ending = "" if self.mutant else "run = planter.reporting(run)"
            return f"planter.switch({self.mutant!r})\n{target.body(script, mode)}\n{ending}"

        planted = copy.copy(target)
        vars(planted).update(prelude=prelude, body=body)
        super().__init__(planted, timeout)
        self.plant(None)

    def plant(self, mutant: Mutant | None) -> None:
        self.mutant = mutant
        self.emitted.clear()
        self.exchanges: list[Exchange] = []
        """The requests since the last `plant`, kept so that none is sent twice."""

    def observe(
        self, runnable: Runnable, mode: Mode, sets: Sequence[Values], fresh: bool = True
    ) -> list[Observation]:
        for exchange in self.exchanges:
            if exchange.asks(runnable, mode, sets):
                return exchange.observations
        # Always load the module afresh, because loading it is what plants the mutant.
        observations = super().observe(runnable, mode, sets, True)
        self.exchanges.append(Exchange(runnable, mode, sets, observations))
        return observations


def coverage_of(observation: Observation) -> set[str]:
    return {label for report in observation.evidence for label in report.get("coverage", ())}


def is_same(baseline: Sequence[Observation], other: Sequence[Observation]) -> bool:
    """Compare observations bit for bit, ignoring the signs of zeros and NaNs."""
    return len(baseline) == len(other) and all(map(_is_same, baseline, other))


def _is_same(a: Observation, b: Observation) -> bool:
    def rest(observation: Observation) -> object:
        evidence = [{k: v for k, v in r.items() if k != "coverage"} for r in observation.evidence]
        counts = {key: len(arrays) for key, arrays in observation.tensors.items()}
        return observation.run_error, counts, repr((observation.facts, [*filter(None, evidence)]))

    return rest(a) == rest(b) and all(
        _is_same_array(x, y)
        for key, arrays in a.tensors.items()
        for x, y in zip(arrays, b.tensors[key], strict=True)
    )


def _is_same_array(x: object, y: object) -> bool:
    if not (isinstance(x, np.ndarray) and isinstance(y, np.ndarray)):
        return x is y
    if (x.shape, x.dtype) != (y.shape, y.dtype):
        return False
    return x.tobytes() == y.tobytes() or np.array_equal(x, y, equal_nan=True)
