# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager+sharded, float64: deadlock: every rank is waiting, and none
# runs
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


def program(x, y, z, u):
    t1 = F.gelu(x, approximate='none')
    t2 = torch.scatter(t1, 0, y % 1, t1)
    t3 = F.l1_loss(x, z, reduction='sum')
    t4 = torch.stack([t3, u], -1)
    t5 = t4.to(torch.float16)
    t6 = F.softshrink(t4, 0.0)
    t8 = torch.erfinv(x)
    return t2, t5, t6, t8


program = static(program)


def run(x, y, z, u, g_t2, g_t5, g_t6, g_t8):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    y = distribute_tensor(torch.tensor(y), mesh, [Replicate()], src_data_rank=None)
    z = distribute_tensor(torch.tensor(z, dtype=torch.float64), mesh, [Shard(0)], src_data_rank=None).requires_grad_()
    u = distribute_tensor(torch.tensor(u, dtype=torch.float64), mesh, [Replicate()], src_data_rank=None).requires_grad_()
    g_t2 = torch.tensor(g_t2, dtype=torch.float64)
    g_t5 = torch.tensor(g_t5, dtype=torch.float16)
    g_t6 = torch.tensor(g_t6, dtype=torch.float64)
    g_t8 = torch.tensor(g_t8, dtype=torch.float64)
    seen = {}
    t2, t5, t6, t8 = program(x, y, z, u)
    pairs = [(out, g) for out, g in [(whole(t2), g_t2), (whole(t5), g_t5), (whole(t6), g_t6), (whole(t8), g_t8)] if out.requires_grad]
    if pairs:
        torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])
    seen['t2'] = numpy(t2)
    seen['t5'] = numpy(t5)
    seen['t6'] = numpy(t6)
    seen['t8'] = numpy(t8)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of z'] = numpy(z.grad)
    seen['gradient of u'] = numpy(u.grad)
    seen['evidence'] = {'compiled': bool(traces) and all(traces), 'local shapes': {'x': [x.to_local().shape], 'y': [y.to_local().shape], 'z': [z.to_local().shape], 'u': [u.to_local().shape]}}
    return seen


from faulthandler import dump_traceback_later as native_time_out

native_time_out(15.0, exit=True)
results = run(
    x=np.array([0.5]),
    y=np.array([0], 'int64'),
    z=np.array([2.0]),
    u=np.array(3.0),
    g_t2=np.array([1.0]),
    g_t5=np.array([1.0, 1.0], 'float16'),
    g_t6=np.array([1.0, 1.0]),
    g_t8=np.array([1.0]),
)
torch.distributed.destroy_process_group()
