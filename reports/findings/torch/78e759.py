# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: second-order tangent of out is 0, but should be -3.28987,
# where x = 0
# Pattern: zero where x is 0.

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = torch.sinc(x)
    return out,


def pushed1(x, tangent_x):
    out, tangent_out = jvp(program, (x,), (tangent_x,))
    return out, tangent_out


def pushed2(x, tangent_x, tangent2_x):
    out, tangent_out, tangent2_out, tangent2_tangent_out = jvp(lambda x: pushed1(x, tangent_x), (x,), (tangent2_x,))
    return out, tangent_out, tangent2_out, tangent2_tangent_out


def run(x, tangent_x, tangent2_x):
    x = torch.tensor(x, dtype=torch.float32)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float32)
    tangent2_x = torch.tensor(tangent2_x, dtype=torch.float32)
    seen = {}
    out, tangent_out, tangent2_out, tangent2_tangent_out = pushed2(x, tangent_x, tangent2_x)
    seen['out'] = numpy(out)
    seen['tangent of out'] = numpy(tangent_out)
    seen['second-order tangent of out'] = numpy(tangent2_tangent_out)
    seen |= {'x afterwards': numpy(x), 'tangent_x afterwards': numpy(tangent_x), 'tangent2_x afterwards': numpy(tangent2_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(0.0, 'float32'),
    tangent_x=np.array(1.0, 'float32'),
    tangent2_x=np.array(1.0, 'float32'),
)
check('second-order tangent of out', right=np.array(-3.2898681), tolerance=np.array(6.82e-06))
