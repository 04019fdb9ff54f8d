# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: tangent of out is -2, but should be -3
# Pattern: scaled by 2/3.

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, target, weight):
    out = F.nll_loss(x, target, weight, ignore_index=-100, reduction='sum')
    return out,


def pushed1(x, target, weight, tangent_x, tangent_weight):
    out, tangent_out = jvp(lambda x, weight: program(x, target, weight), (x, weight), (tangent_x, tangent_weight))
    return out, tangent_out


def run(x, target, weight, tangent_x, tangent_weight):
    x = torch.tensor(x, dtype=torch.float64)
    target = torch.tensor(target)
    weight = torch.tensor(weight, dtype=torch.float64)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float64)
    tangent_weight = torch.tensor(tangent_weight, dtype=torch.float64)
    seen = {}
    out, tangent_out = pushed1(x, target, weight, tangent_x, tangent_weight)
    seen['out'] = numpy(out)
    seen['tangent of out'] = numpy(tangent_out)
    seen |= {'x afterwards': numpy(x), 'target afterwards': numpy(target), 'weight afterwards': numpy(weight), 'tangent_x afterwards': numpy(tangent_x), 'tangent_weight afterwards': numpy(tangent_weight)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0]]),
    target=np.array([0], 'int64'),
    weight=np.array([2.0]),
    tangent_x=np.array([[1.0]]),
    tangent_weight=np.array([1.0]),
)
check('tangent of out', right=np.array(-3.0), tolerance=np.array(8.13e-15))
