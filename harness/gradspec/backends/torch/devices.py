"""Write the part of the prelude that selects a device and connects the ranks.

Generated code names the device wherever it makes a tensor. `set_default_device` would put a torch
function mode around every op, which real programs lack and the compiler would have to trace.
"""

from math import prod

from gradspec.program.modes import Mesh

COUNTING = "torch.get_device_module(device.type).device_count()"
WAITING = "torch.get_device_module(device.type).synchronize()"

_SELECT = """

device = torch.device({kind!r}, {index})
torch.ones(1, device=device).cpu()  # This raises if the device is missing.
# MPS has no set_device.
getattr(torch.get_device_module(device.type), "set_device", id)(device.index)
# Turn off all that would compute in lower precision than the dtype under test.
torch.set_float32_matmul_precision("highest")
torch.backends.cudnn.allow_tf32 = False
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
torch.backends.cudnn.benchmark = False  # Otherwise timings choose the kernel."""

# PyTorch reads this when it is imported. With it, a CPU kernel could pass as one of MPS.
_NO_FALLBACK = """\
import os

os.environ["PYTORCH_ENABLE_MPS_FALLBACK"] = "0"

"""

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
    """Return a prelude in which rank `r` takes the device `index + r`."""
    own = f'{index} + int(os.environ["GRADSPEC_RANK"])' if mesh else index
    imports = _NO_FALLBACK + imports if kind == "mps" else imports
    selecting = imports + _SELECT.format(kind=kind, index=own)
    backend = "torch.distributed.Backend.default_device_backend_map[device.type]"
    return _joining(selecting, mesh, "device.type", backend, "GLOO", "NCCL") if mesh else selecting


def _joining(imports: str, mesh: Mesh, kind: str, backend: str, *libraries: str) -> str:
    interfaces = " = ".join(f'os.environ["{library}_SOCKET_IFNAME"]' for library in libraries)
    fields = {"imports": imports, "interfaces": interfaces, "backend": backend, "kind": kind}
    return _JOIN.format(ranks=prod(mesh), mesh=mesh, **fields)
