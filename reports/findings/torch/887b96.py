# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager+sharded, float32: forward raised RuntimeError: as_strided not
# supported with DTensor
import os
import subprocess
import sys
import tempfile

if "GRADSPEC_RANK" not in os.environ:
    with tempfile.TemporaryDirectory() as folder:
        shared = {**os.environ, "GRADSPEC_FOLDER": folder}
        own = [{"GRADSPEC_RANK": str(n), "PYTHONHASHSEED": str(n + 1)} for n in range(2)]
        ranks = [subprocess.Popen([sys.executable, __file__], env=shared | env) for env in own]
        has_failed = any(os.wait()[1] for _ in ranks)
        for rank in ranks:
            rank.kill()  # It might wait for ever for one that has failed.
        sys.exit(has_failed)

import os

import numpy as np
import torch
import torch.nn.functional as F
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor

os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if os.uname().sysname == "Darwin" else "lo"
torch.distributed.init_process_group(
    "gloo",
    store=torch.distributed.FileStore(os.environ["GRADSPEC_FOLDER"] + "/store", 2),
    rank=int(os.environ["GRADSPEC_RANK"]),
    world_size=2,
)
mesh = torch.distributed.device_mesh.init_device_mesh("cpu", (2,))


traces = []


def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def static(function):
    @torch.compile(backend='aot_eager', fullgraph=True, dynamic=False)
    def compiled(*inputs):
        return function(*inputs), torch.compiler.is_compiling()

    def call(*inputs):
        outputs, traced = compiled(*inputs)
        traces.append(traced)
        return outputs

    return call


def numpy(tensor):
    return None if tensor is None else whole(tensor).detach().numpy(force=True).copy()


def program(x):
    out = torch.broadcast_to(x, (3, 1, 1))
    return out,


program = static(program)


def run(x, g_out):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float32), mesh, [Replicate()], src_data_rank=None).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x)
    if out.requires_grad:
        whole(out).backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['evidence'] = {'compiled': bool(traces) and all(traces), 'local shapes': {'x': [x.to_local().shape]}}
    return seen


results = run(
    x=np.array(1.0, 'float32'),
    g_out=np.array([[[1.0]], [[1.0]], [[1.0]]], 'float32'),
)
torch.distributed.destroy_process_group()
