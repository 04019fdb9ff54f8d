"""The `Target` for Paddle."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.paddle import devices, refusals, routes
from gradspec.backends.paddle.documented import citation
from gradspec.backends.paddle.dynamic import DynamicEmitter
from gradspec.backends.paddle.ops import TEMPLATES
from gradspec.backends.paddle.program import ProgramEmitter
from gradspec.backends.paddle.ranks import joining
from gradspec.backends.paddle.refusals import ONLY_REAL
from gradspec.backends.paddle.short.dynamic import ASSERTION, DynamicWriter
from gradspec.backends.paddle.short.program import ProgramWriter
from gradspec.backends.paddle.short.training import DistModelWriter, MinimizeWriter
from gradspec.backends.paddle.training import DistModelEmitter, MinimizeEmitter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.errors import Unsupported
from gradspec.program.ir import Input, Node
from gradspec.program.modes import Mesh, Mode
from gradspec.program.script import Script

IMPORTS = """\
import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random."""

DESCRIBE = """\
def run():
    return {"version": paddle.__version__, "bfloat16": paddle.amp.is_bfloat16_supported("cpu")}"""


class PaddleTarget(BundledTarget):
    name = "paddle"
    lacks_devices = None
    missing_features = ("forward", "vmap", "scan")
    scalars_have_an_axis = True
    device_names: Mapping[str, str] = {"cuda": "gpu", "dcu": "gpu"}
    ranks_are_processes = True
    variants: Mapping[str, Sequence[str]] = {
        "static": ("to_static", "program", "dynamic"),
        "recompute": ("non_reentrant", "reentrant"),
        "sharded": (),
    }
    guards = "has been modified by an inplace operation|You calculate backward twice"
    taking_a_dtype = ("sum", "prod", "cumsum", "cumprod", "nansum", "softmax", "log_softmax")
    differs_from_one = "(paddle.to_tensor(np.array([{value}]), {dtype!r}) - 1).item() != 0"
    templates = TEMPLATES
    assertion = ASSERTION
    refusal = refusals.REFUSAL
    root_cause = staticmethod(refusals.root_cause)
    leaves_open = staticmethod(refusals.leaves_open)
    documented = staticmethod(citation)

    def __init__(self, description: Mapping[str, Any]) -> None:
        super().__init__(description)
        self.compiles_bfloat16 = description["bfloat16"]

    def prelude(self, mesh: Mesh) -> str:
        imports, kind = IMPORTS, self.device_kind
        if self.device != CPU:
            imports += devices.selecting(kind, self.device_index, is_rank=bool(mesh))
        return joining(imports, mesh, devices.collectives(kind)) if mesh else imports

    def counting(self) -> str:
        return devices.counting(self.device_kind)

    def device_probe(self) -> str | None:
        return None if self.device_kind == CPU else "paddle.device.synchronize()"

    def as_run(self, script: Script, mode: Mode) -> Mode:
        return self.resolved(routes.chosen_variants(script, mode))

    def processes(self, script: Script, mode: Mode) -> Mesh:
        return (1,) if routes.trains_on_one_rank(script, mode) else super().processes(script, mode)

    def body(self, script: Script, mode: Mode) -> str:
        lacks_bfloat16 = self.device == CPU and not self.compiles_bfloat16
        if "static" in mode and lacks_bfloat16 and routes.holds_bfloat16(script):
            raise Unsupported("compiled bfloat16 goes to oneDNN, which lacks it on this CPU")
        mode = self.as_run(script, mode)
        emitter, _ = _writers(script, mode)
        return emitter(self, routes.fitted(script, mode), mode).module()

    def check_call(self, node: Node, types: Mapping[str, Input]) -> None:
        super().check_call(node, types)
        if node.op in ONLY_REAL and any(types[name].is_complex for name in node.reads):
            raise Unsupported(f"the docs of Paddle's {node.op} list only real dtypes")

    def short_script(self, brief: Brief) -> str:
        script = brief.case.script
        mode = self.as_run(script, brief.case.mode)
        emitter, writer = _writers(script, mode)
        return writer(emitter(self, routes.fitted(script, mode), mode), brief).source()

    def raised_in(self, message: str) -> str | None:
        places = re.findall(r"\(at \S*?([\w.]+:\d+)\)", message)
        return places[0] if places else None

    def cost(self, mode: Mode) -> int:
        return 3 if mode.is_dynamic else super().cost(mode)

    def usage(self, mode: Mode) -> int:
        """Charge more for static modes: compiled functions leak, and hundreds can crash Paddle."""
        return self.worker_life // 200 if "static" in mode else 1


def _writers(script: Script, mode: Mode) -> tuple[type[DynamicEmitter], type[DynamicWriter]]:
    """Return the classes that write a worker's module and a short reproducer, for `as_run`."""
    match dict(mode.parts).get("static"):
        case "program" if script.trained:
            return MinimizeEmitter, MinimizeWriter
        case "program":
            return ProgramEmitter, ProgramWriter
        case "dist_to_static":
            return DistModelEmitter, DistModelWriter
    return DynamicEmitter, DynamicWriter


TARGET = PaddleTarget
