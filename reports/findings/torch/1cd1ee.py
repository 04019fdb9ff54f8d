# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: second-order gradient of x is nan, but should be -1.09605e-84,
# where x = 100
# Pattern: NaN where x is 100 or more.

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
    out = F.mish(x)
    return out,


def run(x, g_out, g_first_grad_x):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float32)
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
    x=np.array(100.0, 'float32'),
    g_out=np.array(1.0, 'float32'),
    g_first_grad_x=np.array(1.0, 'float32'),
)
check('second-order gradient of x', right=np.array(-1.1e-84), tolerance=np.array(0.000515))
