"""PyTorch as the runner sees it."""

from math import prod
from types import MappingProxyType

from gradspec.backends.bundled import BundledDialect
from gradspec.backends.torch.ops import TEMPLATES
from gradspec.backends.torch.refusals import REFUSAL, WRAPPERS
from gradspec.backends.torch.syntax import TorchSyntax
from gradspec.program.modes import Mesh, Mode

IMPORTS = """\
import numpy as np
import torch
import torch.nn.functional as F"""

DESCRIBE = """\
def run():
    return {"version": str(torch.__version__)}"""

_JOIN = """\
import os

{imports}
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor

os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if os.uname().sysname == "Darwin" else "lo"
torch.distributed.init_process_group(
    "gloo",
    store=torch.distributed.FileStore(os.environ["GRADSPEC_FOLDER"] + "/store", {ranks}),
    rank=int(os.environ["GRADSPEC_RANK"]),
    world_size={ranks},
)
mesh = torch.distributed.device_mesh.init_device_mesh("cpu", {mesh})"""


class TorchDialect(BundledDialect):
    name = "torch"
    ranks_are_processes = True
    variants = MappingProxyType(
        {
            "static": ("aot_eager", "inductor"),
            "recompute": ("non_reentrant", "reentrant"),
            "sharded": (),
        }
    )
    guards = "modified by an inplace operation|backward through the graph a second time"
    lazy_modules = ("torch._dynamo", "torch._inductor.pattern_matcher", "torch.distributed.tensor")
    templates = TEMPLATES
    refusal = REFUSAL
    syntax = TorchSyntax

    def prelude(self, mesh: Mesh) -> str:
        return _JOIN.format(imports=IMPORTS, ranks=prod(mesh), mesh=mesh) if mesh else IMPORTS

    def closing(self, mesh: Mesh) -> list[str]:
        return ["torch.distributed.destroy_process_group()"] * bool(mesh)

    def root_cause(self, exception: str, message: str) -> tuple[str, str]:
        wrapped = next(filter(None, (wrapper.search(message) for wrapper in WRAPPERS)), None)
        return (wrapped["type"], wrapped["message"]) if wrapped else (exception, message)

    def cost(self, mode: Mode) -> int:
        return 8 if ("static", "inductor") in mode.parts else super().cost(mode)


DIALECT = TorchDialect
