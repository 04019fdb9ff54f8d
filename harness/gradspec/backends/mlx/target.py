"""The `Target` for MLX."""

from collections.abc import Mapping, Sequence

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.mlx.documented import citation, leaves_open
from gradspec.backends.mlx.emitter import MlxEmitter
from gradspec.backends.mlx.ops import TEMPLATES
from gradspec.backends.mlx.refusals import REFUSAL
from gradspec.backends.mlx.short import ASSERTION, MlxWriter, device_lines
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mesh, Mode

IMPORTS = """\
import os

import mlx.core as mx
import mlx.nn as nn
import numpy as np"""

DESCRIBE = """\
def run():
    return {"version": mx.__version__}"""

NOT_SHARDED = "MLX has collectives, but no distributed tensor"


class MlxTarget(BundledTarget):
    name = "mlx"
    dtypes = (*FORMATS, "complex64")
    lacks_devices = None
    device_names: Mapping[str, str] = dict.fromkeys(("cuda", "metal", "mps"), "gpu")
    ranks_are_processes = False
    taking_a_dtype = ("cumsum", "cumprod")
    missing_features = ("threads", "jacrev", "jacfwd", "scan")
    variants: Mapping[str, Sequence[str]] = {"static": ("", "dynamic"), "recompute": ()}
    differs_from_one = "(mx.array([{value}], mx.{dtype}) - 1).item() != 0"
    templates = TEMPLATES
    refusal = REFUSAL
    documented = staticmethod(citation)
    leaves_open = staticmethod(leaves_open)
    emitter = MlxEmitter
    assertion = ASSERTION

    def prelude(self, mesh: Mesh) -> str:
        trial = [] if self.device == CPU else ["assert (mx.ones(1) + 1).item() == 2"]
        return "\n".join([IMPORTS, *device_lines(self), *trial])

    def short_script(self, brief: Brief) -> str:
        script, mode = brief.case.script, brief.case.mode
        self.body(script, mode)  # This refuses the steps that need a tape.
        return MlxWriter(MlxEmitter(self, script, self.as_run(script, mode)), brief).source()

    def lacks(self, mode: Mode) -> str | None:
        return NOT_SHARDED if "sharded" in mode else super().lacks(mode)

    def lacks_dtype(self, dtype: str) -> str | None:
        if dtype == "float64" and self.device_kind != CPU:
            return "MLX has float64 only on the CPU"
        return super().lacks_dtype(dtype)

    def cost(self, mode: Mode) -> int:
        """On the CPU, `mx.compile` runs the C++ compiler once for each new fused kernel."""
        return 30 if "static" in mode else 1

    def compiles_graphs_slowly(self, mode: Mode) -> bool:
        return "static" in mode


TARGET = MlxTarget
