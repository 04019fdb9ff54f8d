"""The `Target` for PyTorch."""

from collections.abc import Mapping, Sequence

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.torch import devices
from gradspec.backends.torch.compilers import compiler_of
from gradspec.backends.torch.documented import citation, leaves_open
from gradspec.backends.torch.emitter import TorchEmitter
from gradspec.backends.torch.in_place import GUARDS
from gradspec.backends.torch.ops import TEMPLATES
from gradspec.backends.torch.refusals import ANNOUNCEMENT, REFUSAL, WRAPPERS
from gradspec.backends.torch.short import ASSERTION, TorchWriter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.program.modes import Mesh, Mode
from gradspec.program.script import Script
from gradspec.program.steps import Jacobians, Jvp, Pullback

IMPORTS = """\
import numpy as np
import torch
import torch.nn.functional as F"""

DESCRIBE = """\
def run():
    return {"version": str(torch.__version__)}"""


class TorchTarget(BundledTarget):
    name = "torch"
    lacks_devices = None
    scalars_have_an_axis = True
    taking_a_dtype = (
        "sum",
        "prod",
        "cumsum",
        "cumprod",
        "nansum",
        "mean",
        "nanmean",
        "softmax",
        "log_softmax",
    )
    device_names: Mapping[str, str] = {"gpu": "cuda"}
    ranks_are_processes = True
    variants: Mapping[str, Sequence[str]] = {
        "static": ("aot_eager", "inductor", "dynamic"),
        "recompute": ("non_reentrant", "reentrant"),
        "sharded": (),
    }
    guards = "|".join([*GUARDS, "backward through the graph a second time"])
    compiler_modules = ("torch._dynamo",)
    lazy_modules = ("torch._dynamo", "torch._inductor.pattern_matcher", "torch.distributed.tensor")
    differs_from_one = (
        "(torch.tensor([{value}], dtype=torch.{dtype}, device=device) - 1).item() != 0"
    )
    templates = TEMPLATES
    refusal = REFUSAL
    documented = staticmethod(citation)
    leaves_open = staticmethod(leaves_open)
    emitter = TorchEmitter
    assertion = ASSERTION

    def prelude(self, mesh: Mesh) -> str:
        if self.device == CPU:
            return devices.on_the_cpu(IMPORTS, mesh)
        return devices.on_device(IMPORTS, mesh, self.device_kind, self.device_index)

    def short_script(self, brief: Brief) -> str:
        script = brief.case.script
        emitter = TorchEmitter(self, script, self.as_run(script, brief.case.mode))
        return TorchWriter(emitter, brief).source()

    def counting(self) -> str:
        return devices.COUNTING

    def device_probe(self) -> str | None:
        return None if self.device == CPU else devices.WAITING

    def closing(self, mesh: Mesh) -> list[str]:
        return ["torch.distributed.destroy_process_group()"] if mesh else []

    def root_cause(self, exception: str, message: str) -> tuple[str, str]:
        message = ANNOUNCEMENT.sub(" ", message)
        wrapped = next(filter(None, (wrapper.search(message) for wrapper in WRAPPERS)), None)
        return (wrapped["type"], wrapped["message"]) if wrapped else (exception, message)

    def is_spoiled_by_errors(self, script: Script, mode: Mode) -> bool:
        # Dynamo does not restore all its state if tracing fails inside a transformation. A level of
        # forward mode stays open, or saved tensor hooks stay off, and checkpoints are then refused.
        kinds = Jvp | Pullback | Jacobians
        return "static" in mode and any(isinstance(x, kinds) for x in script.every_step())

    def cost(self, mode: Mode) -> int:
        return 12 if self.compiles_graphs_slowly(mode) else super().cost(mode)

    def stand_in(self, mode: Mode) -> Mode | None:
        if dict(mode.parts).get("static") != "inductor":
            return None
        return Mode(tuple((f, "aot_eager" if f == "static" else v) for f, v in mode.parts))

    def compiles_graphs_slowly(self, mode: Mode) -> bool:
        return compiler_of(mode) == "inductor"


TARGET = TorchTarget
