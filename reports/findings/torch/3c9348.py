# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager+sharded, float64: gradient of x #2 is -4.85268 at [0, 2], but
# should be -0.485268, where x = 3, scale = 0.5 (12 of 12 elements wrong)
# Pattern: scaled by 10.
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


def program(x, scale):
    t1 = torch.sin(x)
    t2 = torch.tanh(t1)
    out = t2 * scale
    return out,


program = static(program)


def run(x, scale, g_2):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    scale = distribute_tensor(torch.tensor(scale, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None)
    g_2 = torch.tensor(g_2, dtype=torch.float64)
    seen = {}
    y, = program(x, scale)
    scale.mul_(10.0)
    import re
    try:
        if y.requires_grad:
            whole(y).backward(g_2)
        seen['gradient of x #2'] = numpy(x.grad)
    except Exception as error:
        if not re.search('modified by an inplace operation|backward through the graph a second time|is a view and is being modified inplace', str(error)):
            raise
        seen['raised'] = True
    seen['evidence'] = {'compiled': bool(traces) and all(traces), 'local shapes': {'x': [x.to_local().shape], 'scale': [scale.to_local().shape]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]]),
    scale=np.array([[2.0, 3.0, 0.5], [1.5, 2.5, 0.25], [0.75, 4.0, 5.0], [6.0, 7.0, 3.5]]),
    g_2=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.5712051475479154, -0.5998191790117271, -0.4852678846802863], [1.0547802648929763, 0.07455325217269412, -0.14275283358970683], [0.6839589135129989, 1.8990092653774058, -1.9329435507374468], [0.7603846352928286, 6.2225994531124895, 1.7621365758110263]]), tolerance=np.array([[3.97e-15, 3.9e-15, 2.41e-15], [5.41e-15, 1.1e-15, 1.08e-15], [3.88e-15, 1.11e-14, 1.55e-14], [1.03e-14, 3.99e-14, 8.96e-15]]))
torch.distributed.destroy_process_group()
