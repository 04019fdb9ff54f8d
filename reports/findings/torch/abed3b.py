# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, sharded, float32: the ranks disagree: on rank 0, out is 16 at [0, 0, 0], but
# should be 8 (3 of 3 elements wrong)
# Pattern: scaled by 2, the number of ranks.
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


def program(x, weight):
    out = F.conv1d(x, weight, None, 1, 0, 1, 3)
    return out,


def run(x, weight, g_out):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float32), mesh, [Replicate()], src_data_rank=None).requires_grad_()
    weight = DTensor.from_local(torch.tensor(weight, dtype=torch.float32) * (2, -1)[mesh.get_rank()], mesh, [Partial()]).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x, weight)
    if out.requires_grad:
        whole(out).backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of weight'] = numpy(weight.grad)
    seen['evidence'] = {'local shapes': {'x': [x.to_local().shape], 'weight': [weight.to_local().shape]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[1.0], [2.0], [3.0], [0.5], [1.5], [2.5]]], 'float32'),
    weight=np.array([[[2.0], [3.0]], [[0.5], [1.5]], [[2.5], [0.25]]], 'float32'),
    g_out=np.array([[[1.0], [1.0], [1.0]]], 'float32'),
)
check('out', right=np.array([[[8.0], [2.25], [4.375]]]), tolerance=np.array([[[8.78e-06], [3.95e-06], [4.87e-06]]]))
torch.distributed.destroy_process_group()
