# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float32: second-order gradient of x2 is nan, but should be 0, where x1
# = 1, x2 = 0
# Pattern: NaN where x2 is 0.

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


def program(x1, x2):
    out = F.cosine_similarity(x1, x2, 0, 1e-08)
    return out,


def run(x1, x2, g_out, g_first_grad_x1, g_first_grad_x2):
    x1 = torch.tensor(x1, dtype=torch.float32).requires_grad_()
    x2 = torch.tensor(x2, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32).requires_grad_()
    g_first_grad_x1 = torch.tensor(g_first_grad_x1, dtype=torch.float32)
    g_first_grad_x2 = torch.tensor(g_first_grad_x2, dtype=torch.float32)
    seen = {}
    out, = program(x1, x2)
    first_grad_x1, first_grad_x2 = gradients([out], [x1, x2], [g_out])
    pairs = [(out, g) for out, g in [(first_grad_x1, g_first_grad_x1), (first_grad_x2, g_first_grad_x2)] if out.requires_grad]
    if pairs:
        torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])
    seen['out'] = numpy(out)
    seen['gradient of x1'] = numpy(first_grad_x1)
    seen['gradient of x2'] = numpy(first_grad_x2)
    seen['second-order gradient of x1'] = numpy(x1.grad)
    seen['second-order gradient of x2'] = numpy(x2.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x1 afterwards': numpy(x1), 'x2 afterwards': numpy(x2), 'g_out afterwards': numpy(g_out), 'g_first_grad_x1 afterwards': numpy(g_first_grad_x1), 'g_first_grad_x2 afterwards': numpy(g_first_grad_x2)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x1=np.array([1.0], 'float32'),
    x2=np.array([0.0], 'float32'),
    g_out=np.array(3.0, 'float32'),
    g_first_grad_x1=np.array([-0.5], 'float32'),
    g_first_grad_x2=np.array([-1.5], 'float32'),
)
check('second-order gradient of x2', right=np.array([0.0]), tolerance=np.array([413.0]))
