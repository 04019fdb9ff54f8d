# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: gradient of x is 0, but should be 0.5, where x = 1
# Pattern: zero.

import numpy as np
import torch
import torch.nn.functional as F


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, exponent):
    out = torch.ldexp(x, exponent)
    return out,


def run(x, exponent, g_out):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    exponent = torch.tensor(exponent)
    g_out = torch.tensor(g_out, dtype=torch.float32)
    seen = {}
    out, = program(x, exponent)
    if out.requires_grad:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'exponent afterwards': numpy(exponent), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(1.0, 'float32'),
    exponent=np.array(-1, 'int64'),
    g_out=np.array(1.0, 'float32'),
)
check('gradient of x', right=np.array(0.5), tolerance=np.array(9.18e-07))
