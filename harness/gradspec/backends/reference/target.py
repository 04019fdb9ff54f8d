"""The target for the reference and its subclasses, which can also run scripts on a tape."""

from collections.abc import Mapping
from typing import Any

from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.reference.emitter import ReferenceEmitter
from gradspec.codegen.target import Target
from gradspec.program.modes import Mode
from gradspec.program.script import Script


class ReferenceTarget(AdapterTarget):
    guards = "backward has freed this graph"
    lacks_devices = Target.lacks_devices

    def __init__(self, loading: str, description: Mapping[str, Any]) -> None:
        super().__init__(loading, description)
        if description["is the reference itself"]:
            self.repeats_the_truth, self.least_covering = True, 0

    def body(self, script: Script, mode: Mode) -> str:
        if script.is_behaviour or script.changes_in_place:
            return ReferenceEmitter(self, script, mode, self.interface).module()
        return super().body(script, mode)
