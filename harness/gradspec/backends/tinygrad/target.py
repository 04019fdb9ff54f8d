"""The `Target` for tinygrad."""

from collections.abc import Mapping, Sequence
from typing import Any

from gradspec.backends.bundled import BundledTarget
from gradspec.backends.tinygrad.emitter import TinygradEmitter
from gradspec.backends.tinygrad.in_place import GUARDS
from gradspec.backends.tinygrad.ops import TEMPLATES
from gradspec.backends.tinygrad.refusals import REFUSAL
from gradspec.backends.tinygrad.short import ASSERTION, TinygradWriter
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.target import CPU
from gradspec.errors import CannotRun
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mesh, Mode

# tinygrad reads its environment on import, which has happened before a worker is forked.
IMPORTS = """\
import os

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit

Context(PARALLEL=0, NUM_CPU_THREADS=1, ALLOW_TF32=0).__enter__()
if not {"CACHEDB", "CACHELEVEL"} & os.environ.keys():
    Context(CACHELEVEL=0).__enter__()  # No cache of kernels on disk."""

# A compiler that is missing, or too old for a dtype, must be reported here, not as a finding.
DESCRIBE = f"""\
from importlib.metadata import version

def fault(target, dtype):
    try:
        with Context(DEV=target):
            x = Tensor(np.ones(8, "float32")).cast(dtype).realize()
            (x * x).numpy()
    except Exception as error:
        return f"{{type(error).__name__}}: {{error}}".splitlines()[0]

def run():
    asked = os.environ.get("DEV", "").upper()
    target = asked if asked.partition(":")[0] in ("CPU", "PYTHON") else "CPU"
    cause = fault(target, "float32") or fault(target, "float64")
    tried = "PYTHON" if cause else target  # Another device may still work.
    return {{
        "version": version("tinygrad"),
        "target": target,
        "cause": cause,
        "dtypes": [dtype for dtype in {tuple(FORMATS)} if not fault(tried, dtype)],
    }}"""

_INTERPRETED = "kernels ran in tinygrad's interpreter (DEV=PYTHON), and were not compiled"


class TinygradTarget(BundledTarget):
    name = "tinygrad"
    ranks_are_processes = False
    missing_features = ("threads", "forward", "jacrev", "vmap", "scan")
    lacks_devices = None
    device_names: Mapping[str, str] = {"gpu": "cuda", "mps": "metal"}
    variants: Mapping[str, Sequence[str]] = {"static": (), "sharded": ()}
    differs_from_one = "(Tensor(np.array([{value}]), dtype={dtype!r}).realize() - 1).numpy().item()"
    templates = TEMPLATES
    refusal = REFUSAL
    guards = GUARDS
    emitter = TinygradEmitter
    assertion = ASSERTION

    def __init__(self, description: Mapping[str, Any]) -> None:
        super().__init__(description)
        self.dtypes = tuple(description["dtypes"])
        self.cpu_dev: str = description["target"]
        self.cpu_fault: str | None = description["cause"]

    @property
    def dev(self) -> str:
        """The value of tinygrad's DEV setting."""
        return self.cpu_dev if self.device == CPU else self.device_kind.upper()

    @property
    def possible_dtypes(self) -> Sequence[str]:
        """Another device has another compiler, so what the CPU's lacks does not count."""
        return tuple(FORMATS)

    def installation_fault(self) -> str | None:
        if self.device != CPU or not self.cpu_fault:
            return None
        return (
            f"it cannot run kernels with DEV={self.dev} ({self.cpu_fault}). "
            "DEV=CPU needs clang; DEV=PYTHON chooses tinygrad's interpreter instead"
        )

    def prelude(self, mesh: Mesh) -> str:
        if self.device_index:
            raise CannotRun("tinygrad's default device has no index; hide the others from it")
        trial = [] if self.device == CPU else ["assert (Tensor([1]) + 1).item() == 2"]
        return "\n".join([IMPORTS, f"Context(DEV={self.dev!r}).__enter__()", *trial])

    def short_script(self, brief: Brief) -> str:
        script, mode = brief.case.script, brief.case.mode
        self.body(script, mode)  # This refuses the steps that tinygrad lacks.
        emitter = TinygradEmitter(self, script, self.as_run(script, mode))
        return TinygradWriter(emitter, brief, self.dev).source()

    def lacks(self, mode: Mode) -> str | None:
        if "sharded" in mode and self.device != CPU:
            return "gradspec shards tinygrad's tensors only over CPU devices"
        return super().lacks(mode)

    def lacks_dtype(self, dtype: str) -> str | None:
        if self.device != CPU:
            return super().lacks_dtype(dtype)
        tool = "Python" if self.cpu_dev.startswith("PYTHON") else "the compiler"
        reason = f"{tool} on this machine cannot run tinygrad's {dtype} kernels"
        return None if dtype in self.dtypes else reason

    def notes(self) -> list[str]:
        return [_INTERPRETED] if self.dev.startswith("PYTHON") else []

    def cost(self, mode: Mode) -> int:
        """Return one high cost, since tinygrad compiles its kernels in every mode."""
        return 10


TARGET = TinygradTarget
