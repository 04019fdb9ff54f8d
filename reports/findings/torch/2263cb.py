# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: gradient of x is 0.00593529 at [0, 1], but should be
# 0.0410539, where x = 2 (4 of 4 elements wrong)

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = torch.linalg.pinv(x, rtol=0.6)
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
    x=np.array([[1.0, 2.0], [3.0, 0.5]], 'float32'),
    g_out=np.array([[1.0, 1.0], [1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[-0.02879717, 0.04105393], [-0.19589365, -0.0016544]]), tolerance=np.array([[1.73e-06, 1.05e-06], [1.92e-06, 1.7e-06]]))
