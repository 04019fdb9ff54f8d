# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: forward raised RuntimeError: input image (T: 1 H: 1 W: 1)
# smaller than kernel size (kT: 2 kH: 2 kW: 2)

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = F.avg_pool3d(x, (2, 2, 2), None, 0, True, True, None)
    return out,


def run(x, g_out):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64)
    seen = {}
    out, = program(x)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([[[[1.0]]]]),
    g_out=np.array([[[[1.0]]]]),
)
