"""The target for the reference and its subclasses, which can also run scripts on a tape."""

from collections.abc import Mapping
from typing import Any

from gradspec.backends.adapter.interface import convention_of
from gradspec.backends.adapter.location import Location
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.reference.emitter import ReferenceEmitter
from gradspec.backends.reference.short import PlainReferenceEmitter, ReferenceWriter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import Target
from gradspec.program.defined import DefinedOp
from gradspec.program.modes import Mode
from gradspec.program.script import Script
from gradspec.program.steps import Call, Grad


class ReferenceTarget(AdapterTarget):
    guards = "backward has freed this graph"
    scalars_have_an_axis = has_int32 = True
    fills_gradients = True
    lacks_devices = Target.lacks_devices

    def __init__(self, loading: Location, description: Mapping[str, Any]) -> None:
        super().__init__(loading, description)
        if description["is the reference itself"]:
            self.repeats_the_truth, self.least_covering = True, 0

    def add_defined(self, op: DefinedOp) -> None:
        """The reference runs `forward`. A subclass is an adapter, and has only what it lists."""
        if self.repeats_the_truth:
            self.conventions[op] = convention_of(op, None)
        else:
            super().add_defined(op)

    def device_probe(self) -> str | None:
        return None

    def body(self, script: Script, mode: Mode) -> str:
        if _needs_the_tape(script):
            return ReferenceEmitter(self, script, mode, self.interface).module()
        return super().body(script, mode)

    def short_script(self, brief: Brief) -> str:
        script = brief.case.script
        if not _needs_the_tape(script):
            return super().short_script(brief)
        emitter = PlainReferenceEmitter(self, script, brief.case.mode, self.interface)
        return ReferenceWriter(emitter, brief, self.loading, self.excerpts).source()


def _needs_the_tape(script: Script) -> bool:
    asks_for_some = any(isinstance(step, Grad) and step.is_last for step in script.steps)
    is_interleaved = script.calls and [type(x) for x in script.steps[:2]] == [Call, Call]
    if is_interleaved and not any(isinstance(step, Grad) for step in script.steps):
        return True  # `vjp` cannot leave a backward pass for later.
    return script.is_behaviour or script.changes_in_place or script.has_updates or asks_for_some
