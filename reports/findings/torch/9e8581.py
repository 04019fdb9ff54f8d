# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: second-order tangent of out is 316.228, but should be 0, where
# x = 1, weight = 2

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, weight):
    out = F.layer_norm(x, (1,), weight, None, 1e-05)
    return out,


def pushed1(x, weight, tangent_x, tangent_weight):
    out, tangent_out = jvp(program, (x, weight), (tangent_x, tangent_weight))
    return out, tangent_out


def pushed2(x, weight, tangent_x, tangent_weight, tangent2_x, tangent2_weight):
    out, tangent_out, tangent2_out, tangent2_tangent_out = jvp(lambda x, weight: pushed1(x, weight, tangent_x, tangent_weight), (x, weight), (tangent2_x, tangent2_weight))
    return out, tangent_out, tangent2_out, tangent2_tangent_out


def run(x, weight, tangent_x, tangent_weight, tangent2_x, tangent2_weight):
    x = torch.tensor(x, dtype=torch.float64)
    weight = torch.tensor(weight, dtype=torch.float64)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float64)
    tangent_weight = torch.tensor(tangent_weight, dtype=torch.float64)
    tangent2_x = torch.tensor(tangent2_x, dtype=torch.float64)
    tangent2_weight = torch.tensor(tangent2_weight, dtype=torch.float64)
    seen = {}
    out, tangent_out, tangent2_out, tangent2_tangent_out = pushed2(x, weight, tangent_x, tangent_weight, tangent2_x, tangent2_weight)
    seen['out'] = numpy(out)
    seen['tangent of out'] = numpy(tangent_out)
    seen['second-order tangent of out'] = numpy(tangent2_tangent_out)
    seen |= {'x afterwards': numpy(x), 'weight afterwards': numpy(weight), 'tangent_x afterwards': numpy(tangent_x), 'tangent_weight afterwards': numpy(tangent_weight), 'tangent2_x afterwards': numpy(tangent2_x), 'tangent2_weight afterwards': numpy(tangent2_weight)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([1.0]),
    weight=np.array([2.0]),
    tangent_x=np.array([1.0]),
    tangent_weight=np.array([1.0]),
    tangent2_x=np.array([1.0]),
    tangent2_weight=np.array([1.0]),
)
check('second-order tangent of out', right=np.array([0.0]), tolerance=np.array([7.16e-12]))
