# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: out is inf, but should be 1e+30, where x = 1, y = -1e+30
# Pattern: infinite where y is -1e+30 or less.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, y):
    out = torch.cdist(x, y, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary')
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


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0]], 'float32'),
    y=np.array([[-1e+30]], 'float32'),
    g_out=np.array([[1.0]], 'float32'),
)
check('out', right=np.array([[1e+30]]), tolerance=np.array([[3.28e+24]]))
