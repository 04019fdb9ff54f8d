# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: second-order gradient of y is 0, but should be 1, where x = 1,
# y = 0
# Pattern: zero where y is 0.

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


def program(x, y):
    out = x ** y
    return out,


def run(x, y, g_out, g_first_grad_x, g_first_grad_y):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    y = torch.tensor(y, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float32)
    g_first_grad_y = torch.tensor(g_first_grad_y, dtype=torch.float32)
    seen = {}
    out, = program(x, y)
    first_grad_x, first_grad_y = gradients([out], [x, y], [g_out])
    pairs = [(out, g) for out, g in [(first_grad_x, g_first_grad_x), (first_grad_y, g_first_grad_y)] if out.requires_grad]
    if pairs:
        torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of y'] = numpy(first_grad_y)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of y'] = numpy(y.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_y afterwards': numpy(g_first_grad_y)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(1.0, 'float32'),
    y=np.array(0.0, 'float32'),
    g_out=np.array(1.0, 'float32'),
    g_first_grad_x=np.array(1.0, 'float32'),
    g_first_grad_y=np.array(1.0, 'float32'),
)
check('second-order gradient of y', right=np.array(1.0), tolerance=np.array(2.54e-06))
