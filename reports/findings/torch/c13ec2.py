# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: gradient of x1 is 9.94e+07, but should be 1e+08, where x1 =
# -6e-11, x2 = 2
# Pattern: wrong where x1 is 6e-11 or less in size.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x1, x2):
    out = F.cosine_similarity(x1, x2, 0, 1e-08)
    return out,


def run(x1, x2, g_out):
    x1 = torch.tensor(x1, dtype=torch.float32).requires_grad_()
    x2 = torch.tensor(x2, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x1, x2)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x1'] = numpy(x1.grad)
    seen['gradient of x2'] = numpy(x2.grad)
    seen |= {'x1 afterwards': numpy(x1), 'x2 afterwards': numpy(x2), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x1=np.array([-6e-11], 'float32'),
    x2=np.array([2.0], 'float32'),
    g_out=np.array(1.0, 'float32'),
)
check('gradient of x1', right=np.array([100000000.0]), tolerance=np.array([241.0]))
