# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager+sharded, float64: gradient of x #2 is -2.94664 at [2, 1], but
# should be 0.0265922, where x = 2.5 (8 of 8 elements wrong)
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
    out = torch.tanh(x)
    return out,


program = static(program)


def run(x, g_2):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    g_2 = torch.tensor(g_2, dtype=torch.float64)
    seen = {}
    y, = program(x)
    import re
    try:
        y.add_(1.0)
        if y.requires_grad:
            whole(y).backward(g_2)
        seen['gradient of x #2'] = numpy(x.grad)
    except Exception as error:
        if not re.search('modified by an inplace operation|backward through the graph a second time|is a view and is being modified inplace', str(error)):
            raise
        seen['raised'] = True
    seen['evidence'] = {'compiled': bool(traces) and all(traces), 'local shapes': {'x': [x.to_local().shape]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]]),
    g_2=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.41997434161402597, 0.0706508248531645], [0.0098660371654402, 0.7864477329659274], [0.18070663892364855, 0.0265922266831606], [0.940014848806378, 0.5965858082813315]]), tolerance=np.array([[3.04e-15, 3.85e-15], [3.81e-15, 3.1e-15], [3.42e-15, 3.23e-15], [3.82e-15, 2.76e-15]]))
torch.distributed.destroy_process_group()
