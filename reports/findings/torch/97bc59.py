# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: tangent of out is 0.9999999999999, but should be 1, where x =
# 1

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = torch.logcumsumexp(x, -1)
    return out,


def pushed1(x, tangent_x):
    out, tangent_out = jvp(program, (x,), (tangent_x,))
    return out, tangent_out


def run(x, tangent_x):
    x = torch.tensor(x, dtype=torch.float64)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float64)
    seen = {}
    out, tangent_out = pushed1(x, tangent_x)
    seen['out'] = numpy(out)
    seen['tangent of out'] = numpy(tangent_out)
    seen |= {'x afterwards': numpy(x), 'tangent_x afterwards': numpy(tangent_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([1.0]),
    tangent_x=np.array([1.0]),
)
check('tangent of out', right=np.array([1.0]), tolerance=np.array([3.25e-15]))
