"""Turn a behaviour spec into a script, for one choice of sizes and options."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import refgrad
from gradspec.program.limits.sizes import TooLarge
from gradspec.program.script import Script
from gradspec.program.steps import Block, Observe, ObserveLayout, Step, flattened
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
        scope = ScriptScope(Library(spec, tracer, settings, inputs))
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
            kind = Oversize if isinstance(error, TooLarge) else InvalidDraw
            raise kind(place, str(error)) from None


def _script(scope: ScriptScope) -> Script:
    recording, library = scope.recorder.finish(), scope.library
    steps = tuple(_keyed(recording.steps, Counter()))
    observed = [step for step in flattened(steps) if isinstance(step, Observe)]
    if not any(step.of for step in observed):
        raise ValueError("the steps expect no gradient, so nothing is checked")
    keys = {step.name: step.key for step in reversed(observed)}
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


def _keyed(steps: Iterable[Any], counts: Counter[str]) -> Iterator[Step]:
    """Give each observation its key. A key that occurs again gets a number."""
    for step in steps:
        if isinstance(step, Block):
            step = replace(step, steps=tuple(_keyed(step.steps, counts)))
        elif isinstance(step, Observe | ObserveLayout):
            key = step.key[0].format(step.key[1])  # The recorder holds a template and a name.
            counts[key] += 1
            step = replace(step, key=key if counts[key] == 1 else f"{key} #{counts[key]}")
        yield step
