# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: second-order gradient of x is 14.2861808723, but should be
# 14.2861808726, where x = -0.7

import numpy as np
import torch
import torch.nn.functional as F


def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if out.requires_grad]
    if not pairs:
        return [torch.zeros_like(x) for x in inputs]
    outputs, cotangents = zip(*pairs)
    return torch.autograd.grad(
        outputs, inputs, cotangents, create_graph=True, materialize_grads=True
    )


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out = torch.lgamma(x)
    return out,


def run(x, g_out, g_first_grad_x):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float64)
    seen = {}
    out, = program(x)
    first_grad_x, = gradients([out], [x], [g_out])
    if first_grad_x.requires_grad:
        first_grad_x.backward(g_first_grad_x)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(-0.7),
    g_out=np.array(1.0),
    g_first_grad_x=np.array(1.0),
)
check('second-order gradient of x', right=np.array(14.28618087263834), tolerance=np.array(1.64e-13))
