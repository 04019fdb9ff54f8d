# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: forward raised RuntimeError: Setting a forward grad that
# itself has a forward gradient at the same level0 is not supported.

import numpy as np
import torch
import torch.nn.functional as F


def jvp(function, inputs, tangents):
    outputs, pushed = torch.func.jvp(function, inputs, tangents)
    return *outputs, *pushed


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x, target, weight):
    out = F.binary_cross_entropy(x, target, weight, reduction='mean')
    return out,


def pushed1(x, target, weight, tangent_x, tangent_weight):
    out, tangent_out = jvp(lambda x, weight: program(x, target, weight), (x, weight), (tangent_x, tangent_weight))
    return out, tangent_out


def run(x, target, weight, tangent_x, tangent_weight):
    x = torch.tensor(x, dtype=torch.float64)
    target = torch.tensor(target, dtype=torch.float64)
    weight = torch.tensor(weight, dtype=torch.float64)
    tangent_x = torch.tensor(tangent_x, dtype=torch.float64)
    tangent_weight = torch.tensor(tangent_weight, dtype=torch.float64)
    seen = {}
    out, tangent_out = pushed1(x, target, weight, tangent_x, tangent_weight)
    seen['out'] = numpy(out)
    seen['tangent of out'] = numpy(tangent_out)
    seen |= {'x afterwards': numpy(x), 'target afterwards': numpy(target), 'weight afterwards': numpy(weight), 'tangent_x afterwards': numpy(tangent_x), 'tangent_weight afterwards': numpy(tangent_weight)}
    return seen


results = run(
    x=np.array(1.0),
    target=np.array(0.5),
    weight=np.array(3.0),
    tangent_x=np.array(1.0),
    tangent_weight=np.array(1.0),
)
