# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: out is 2 at [0, 0, 1], but should be 1.75, where x = 2 (1 of 2
# elements wrong)
# Pattern: scaled by 8/7.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = F.interpolate(x, None, 1.2, 'linear', None, None, False)
    return out,


def run(x, g_out):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[1.0, 2.0]]], 'float32'),
    g_out=np.array([[[1.0, 1.0]]], 'float32'),
)
check('out', right=np.array([[[1.0, 1.75]]]), tolerance=np.array([[[2.8e-06, 4.19e-06]]]))
