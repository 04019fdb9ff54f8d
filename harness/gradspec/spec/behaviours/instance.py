"""Turn a behaviour spec into a script, for one choice of sizes and options."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import refgrad
from gradspec.program.limits.sizes import TooLarge
from gradspec.program.script import Script
from gradspec.program.steps import Block, Observe, ObserveLayout, Step, flattened
from gradspec.spec.behaviours.layouts import input_layouts
from gradspec.spec.behaviours.library import Library
from gradspec.spec.behaviours.verbs import ScriptScope
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Declared
from gradspec.spec.place import InvalidDraw, Oversize
from refgrad.compilation import Tracer


@dataclass(frozen=True)
class BehaviourInstance:
    """A behaviour spec with all of its sizes and options fixed."""

    settings: Mapping[str, Any]
    inputs: Mapping[str, Declared]
    script: Script

    def structure(self, dtype: str) -> Script:
        return replace(self.script, dtype=dtype)


def lower_behaviour(
    spec: Spec, settings: Mapping[str, Any], inputs: Mapping[str, Declared]
) -> BehaviourInstance:
    """Trace the spec into a script. Raises `InvalidDraw` if these sizes and options do not fit."""
    with Tracer().active() as tracer, refgrad.no_grad():
        scope = ScriptScope(Library(spec, tracer, settings, inputs, input_layouts(spec, inputs)))
        place = spec.place("steps" if spec.body.steps else "forward")
        try:
            if spec.body.steps:
                scope.run(spec.body.steps)
            else:
                scope.call_and_differentiate()
            return BehaviourInstance(settings, inputs, _script(scope))
        except InvalidDraw:
            raise
        except ValueError as error:
            raise (Oversize if isinstance(error, TooLarge) else InvalidDraw)(
                place, str(error)
            ) from None


def _script(scope: ScriptScope) -> Script:
    recording, library = scope.recorder.finish(), scope.library
    steps = _keyed(recording.steps, Counter())
    shows = [step for step in flattened(steps) if isinstance(step, Observe)]
    if not any(show.of for show in shows):
        raise ValueError("the steps expect no gradient, so nothing is checked")
    keys = {show.name: show.key for show in reversed(shows)}
    draws = [recording.names[draw] for draw in scope.recorder.draws]
    if not keys.keys() >= set(draws):
        raise ValueError("the steps must expect the result of each random op, to show the draw")
    return Script(
        "",
        tuple(scope.declared.values()),
        tuple(recording.types[recording.names[x]] for x in scope.cotangents),
        library.functions,
        steps,
        recording.types,
        library.layouts,
        library.spec.body.mesh,
        tuple(keys[draw] for draw in draws),
        is_behaviour=True,
    )


def _keyed(steps: Iterable[Any], counts: Counter[str]) -> tuple[Step, ...]:
    """Give each observation its key. A key that occurs again gets a number."""

    def spelled(parts: Sequence[str]) -> str:
        key = parts[0].format(parts[1])
        counts[key] += 1
        return key if counts[key] == 1 else f"{key} #{counts[key]}"

    return tuple(
        replace(step, steps=_keyed(step.steps, counts))
        if isinstance(step, Block)
        else replace(step, key=spelled(step.key))
        if isinstance(step, Observe | ObserveLayout)
        else step
        for step in steps
    )
