# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager+recompute:non_reentrant+sharded, float64: forward raised
# AssertionError: expected all tensors_saved_with_vc_check to be Tensors, got types: [<class
# 'torch.Tensor'>, <class 'torch.distributed.device_mesh.DeviceMesh'>]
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


from torch.utils.checkpoint import checkpoint


entries = []


traces = []


def recomputes(outputs):
    graphs = [native_backward_graph(out.grad_fn) for out in outputs if out is not None]
    nodes = [n for g in graphs if g for n in g.graph.nodes if n.op != "placeholder"]
    return any(n.meta.get("recompute") for n in nodes)


def native_backward_graph(node):
    info = getattr(getattr(node, "_forward_cls", None), "_lazy_backward_info", None)
    is_from_cache = hasattr(info, "bw_module_fn")
    return info and (info.bw_module_fn() if is_from_cache else info.bw_module)


def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def recompute(function):
    def region(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(1)
        return function(*inputs)

    def call(*inputs):
        if not torch.compiler.is_compiling():
            entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return checkpoint(region, *inputs, use_reentrant=False)

    return call


def static(function):
    @torch.compile(backend='aot_eager', fullgraph=True, dynamic=False)
    def compiled(*inputs):
        return function(*inputs), torch.compiler.is_compiling()

    def call(*inputs):
        outputs, traced = compiled(*inputs)
        traces.append(traced)
        entries.extend([1] * recomputes(outputs))
        return outputs

    return call


def numpy(tensor):
    return None if tensor is None else whole(tensor).detach().numpy(force=True).copy()


def region1(x):
    out = F.dropout(x, 0.5, True)
    return out,


region1 = recompute(region1)


def program(x):
    out, = region1(x)
    return out,


program = static(program)


def run(x, g_out, seed):
    x = distribute_tensor(torch.tensor(x, dtype=torch.float64), mesh, [Replicate()], src_data_rank=None).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64)
    seen = {}
    torch.manual_seed(int(seed))
    entries.clear()
    out, = program(x)
    if out.requires_grad:
        whole(out).backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['evidence'] = {'compiled': bool(traces) and all(traces), 'recomputed': sum(entries) > 0, 'local shapes': {'x': [x.to_local().shape]}}
    return seen


results = run(
    x=np.array(1.0),
    g_out=np.array(1.0),
    seed=np.array(2097616951, 'int64'),
)
torch.distributed.destroy_process_group()
