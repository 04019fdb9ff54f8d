# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, sharded, float64: forward raised RuntimeError: 0 (in
# _propagate_op_sharding_dispatch_slow_path of _dispatch.py)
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


def program(x1, x2):
    out = F.cosine_similarity(x1, x2, 1, 1e-08)
    return out,


def run(x1, x2, g_out):
    x1 = distribute_tensor(torch.tensor(x1, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    x2 = distribute_tensor(torch.tensor(x2, dtype=torch.float64), mesh, [Replicate()], src_data_rank=None).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64)
    seen = {}
    out, = program(x1, x2)
    if out.requires_grad:
        whole(out).backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x1'] = numpy(x1.grad)
    seen['gradient of x2'] = numpy(x2.grad)
    seen['evidence'] = {'local shapes': {'x1': [x1.to_local().shape], 'x2': [x2.to_local().shape]}}
    return seen


results = run(
    x1=np.array([[1.0]]),
    x2=np.array([[2.0], [3.0]]),
    g_out=np.array([1.0, 1.0]),
)
torch.distributed.destroy_process_group()
