# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: forward raised RuntimeError: view size is not compatible with
# input tensor's size and stride (at least one dimension spans across two contiguous subspaces).
# Use .reshape(...) instead.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, y):
    out = torch.kron(x, y)
    return out,


def run(x, y, g_out):
    x = torch.tensor(x, dtype=torch.float64).permute((0, 2, 1)).contiguous().permute((0, 2, 1)).detach().requires_grad_()
    y = torch.tensor(y, dtype=torch.float64)
    g_out = torch.tensor(g_out, dtype=torch.float64)
    seen = {}
    out, = program(x, y)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]]),
    y=np.array([[[2.0, 3.0], [0.5, 1.5]], [[2.5, 0.25], [0.75, 4.0]]]),
    g_out=np.array([[[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]]]),
)
