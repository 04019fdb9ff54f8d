# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: second-order tangent of out1 is 0, but should be -1
# Pattern: zero.

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out0, out1 = torch.linalg.slogdet(x)
    return out1,


def pushed1(x, tangent_x):
    out1, tangent_out1 = jvp(program, (x,), (tangent_x,))
    return out1, tangent_out1


def pushed2(x, tangent_x, tangent2_x):
    out1, tangent_out1, tangent2_out1, tangent2_tangent_out1 = jvp(lambda x: pushed1(x, tangent_x), (x,), (tangent2_x,))
    return out1, tangent_out1, tangent2_out1, tangent2_tangent_out1


def run(x, tangent_x, tangent2_x):
    x = torch.tensor(x, dtype=torch.float64)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float64)
    tangent2_x = torch.tensor(tangent2_x, dtype=torch.float64)
    seen = {}
    out1, tangent_out1, tangent2_out1, tangent2_tangent_out1 = pushed2(x, tangent_x, tangent2_x)
    seen['out1'] = numpy(out1)
    seen['tangent of out1'] = numpy(tangent_out1)
    seen['second-order tangent of out1'] = numpy(tangent2_tangent_out1)
    seen |= {'x afterwards': numpy(x), 'tangent_x afterwards': numpy(tangent_x), 'tangent2_x afterwards': numpy(tangent2_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0]]),
    tangent_x=np.array([[1.0]]),
    tangent2_x=np.array([[1.0]]),
)
check('second-order tangent of out1', right=np.array(-1.0), tolerance=np.array(5.58e-15))
