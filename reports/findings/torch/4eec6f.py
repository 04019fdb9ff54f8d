# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, sharded, float64: backward raised RuntimeError: aten.mul.Tensor got mixed
# torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed
# operators!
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


def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def numpy(tensor):
    return None if tensor is None else whole(tensor).detach().numpy(force=True).copy()


class Custom_pair(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, y):
        out0 = x * y
        t2 = torch.exp(x)
        out1 = t2 + y
        ctx.save_for_backward(x, y)
        return out0, out1

    @staticmethod
    def backward(ctx, g_0, g_1):
        x, y = ctx.saved_tensors
        t1 = g_0 * y
        t2 = torch.exp(x)
        t3 = g_1 * t2
        t4 = t1 + t3
        t5 = g_0 * x
        t6 = t5 + g_1
        return t4, t6

def pair(x, y):
    return Custom_pair.apply(x, y)


def program(x, y):
    product, unused = pair(x, y)
    out = torch.sin(product)
    return out,


def run(x, y, g_1):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    y = distribute_tensor(torch.tensor(y, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    g_1 = torch.tensor(g_1, dtype=torch.float64)
    seen = {}
    out, = program(x, y)
    if out.requires_grad:
        whole(out).backward(g_1)
    seen['out'] = numpy(out)
    seen['evidence'] = {'local shapes': {'x': [x.to_local().shape], 'y': [y.to_local().shape]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]]),
    y=np.array([[2.0, 3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5, 5.5], [6.5, 1.0, 2.0, 3.0, 0.5]]),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]]),
)
torch.distributed.destroy_process_group()
