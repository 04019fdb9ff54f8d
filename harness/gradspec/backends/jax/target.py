"""The `Target` for JAX."""

from collections.abc import Mapping, Sequence

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.jax.documented import citation
from gradspec.backends.jax.emitter import DEVICES, JaxEmitter
from gradspec.backends.jax.ops import TEMPLATES
from gradspec.backends.jax.refusals import REFUSAL
from gradspec.backends.jax.short import ASSERTION, JaxWriter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.program.modes import FEATURES, Mesh, Mode

IMPORTS = f"""\
import os

os.environ.setdefault("PJRT_NPROC", "1")  # The pool then has as many threads as devices.

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)
jax.config.update("jax_traceback_filtering", "off")  # Or its own errors seem to be the caller's.
jax.config.update("jax_num_cpu_devices", {DEVICES})
jax.config.update("jax_cpu_enable_async_dispatch", False)"""

# No backend has started yet, so the platforms can still change. Callbacks run on the CPU.
_SELECT = """
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # Other jobs need the device too.
jax.config.update("jax_platforms", "{platforms}")
assert jax.device_count({kind!r}) > {index}, f"it has {{jax.device_count()}} of that kind"
jax.config.update("jax_default_device", jax.devices({kind!r})[{index}])
jax.config.update("jax_default_matmul_precision", "highest")  # Or float32 may mean TF32."""

DESCRIBE = """\
def run():
    return {"version": str(jax.__version__)}"""


class JaxTarget(BundledTarget):
    name = "jax"
    lacks_devices = None
    device_names: Mapping[str, str] = {"gpu": "cuda"}
    ranks_are_processes = False
    convention = "jax"
    taking_a_dtype = ("sum", "prod", "cumsum", "cumprod", "nansum", "mean", "nanmean")
    missing_features = ("threads",)  # Its pool always has one thread for each CPU device.
    worker_life = 1500  # JAX keeps everything that it compiles: about 2 GB by then.
    variants: Mapping[str, Sequence[str]] = {
        **dict.fromkeys(FEATURES, ()),
        "static": ("", "dynamic"),
    }
    differs_from_one = "(jnp.array([{value}], {dtype!r}) - 1).item() != 0"
    templates = TEMPLATES
    refusal = REFUSAL
    documented = staticmethod(citation)
    emitter = JaxEmitter
    assertion = ASSERTION

    def prelude(self, mesh: Mesh) -> str:
        if self.device == CPU:
            return IMPORTS
        kind, index = self.device_kind, self.device_index
        platforms = ",".join(dict.fromkeys([kind, CPU]))
        return IMPORTS + _SELECT.format(platforms=platforms, kind=kind, index=index)

    def short_script(self, brief: Brief) -> str:
        script, mode = brief.case.script, brief.case.mode
        self.body(script, mode)  # This refuses the steps that need a tape.
        return JaxWriter(JaxEmitter(self, script, self.as_run(script, mode)), brief).source()

    def counting(self) -> str:
        return "jax.device_count()"

    def cost(self, mode: Mode) -> int:
        """Charge more for eager mode, which compiles each primitive, than for one jit."""
        return 2 if "static" in mode and not mode.is_dynamic else 6


TARGET = JaxTarget
