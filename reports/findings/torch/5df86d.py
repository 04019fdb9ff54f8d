# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: forward raised RuntimeError: linalg.cross: inputs must have
# the same number of dimensions.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, y):
    out = torch.linalg.cross(x, y, dim=-1)
    return out,


def run(x, y, g_out):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    y = torch.tensor(y, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x, y)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of y'] = numpy(y.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0]], 'float32'),
    y=np.array([2.0, 3.0, 0.5], 'float32'),
    g_out=np.array([[1.0, 1.0, 1.0]], 'float32'),
)
