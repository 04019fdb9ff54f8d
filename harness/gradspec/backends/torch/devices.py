"""Source that selects a device, and with which a process joins the other ranks.

The device is named wherever a tensor is made. `set_default_device` would put a function mode around
every op, which is not how programs run and which the compiler would have to trace through.
"""

from math import prod

from gradspec.program.modes import Mesh

COUNTING = "torch.get_device_module(native_device.type).device_count()"

_SELECT = """

native_device = torch.device({kind!r}, {index})
torch.ones(1, device=native_device).cpu()  # This raises if the device is missing.
# MPS has no set_device.
getattr(torch.get_device_module(native_device.type), "set_device", id)(native_device.index)
# Each of these would compute in less than the dtype under test.
torch.set_float32_matmul_precision("highest")
torch.backends.cudnn.allow_tf32 = False
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
torch.backends.cudnn.benchmark = False  # Or a clock would choose the kernel."""

_JOIN = """\
import os

{imports}
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor

{interfaces} = "lo0" if os.uname().sysname == "Darwin" else "lo"
torch.distributed.init_process_group(
    {backend},
    store=torch.distributed.FileStore(os.environ["GRADSPEC_FOLDER"] + "/store", {ranks}),
    rank=int(os.environ["GRADSPEC_RANK"]),
    world_size={ranks},
)
mesh = torch.distributed.device_mesh.init_device_mesh({kind}, {mesh})"""


def on_the_cpu(imports: str, mesh: Mesh) -> str:
    return _joining(imports, mesh, '"cpu"', '"gloo"', "GLOO") if mesh else imports


def on_device(imports: str, mesh: Mesh, kind: str, index: int) -> str:
    """The ranks take one device each, from `index` on."""
    own = f'{index} + int(os.environ["GRADSPEC_RANK"])' if mesh else index
    selecting = imports + _SELECT.format(kind=kind, index=own)
    backend = "torch.distributed.Backend.default_device_backend_map[native_device.type]"
    return (
        _joining(selecting, mesh, "native_device.type", backend, "GLOO", "NCCL")
        if mesh
        else selecting
    )


def _joining(imports: str, mesh: Mesh, kind: str, backend: str, *libraries: str) -> str:
    interfaces = " = ".join(f'os.environ["{library}_SOCKET_IFNAME"]' for library in libraries)
    fields = {"imports": imports, "interfaces": interfaces, "backend": backend, "kind": kind}
    return _JOIN.format(ranks=prod(mesh), mesh=mesh, **fields)
