# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: second-order gradient of x is 0.347222222185, but should be
# 0.347222222222, where x = 0.6, target = 0.5; second-order gradient of g_out is 0.0112015585568,
# but should be 0.0112015585585, where x = 0.6, target = 0.5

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


def program(x, target):
    out = F.binary_cross_entropy(x, target, None, reduction='mean')
    return out,


def run(x, target, g_out, g_first_grad_x, g_first_grad_target):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    target = torch.tensor(target, dtype=torch.float64).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float64)
    g_first_grad_target = torch.tensor(g_first_grad_target, dtype=torch.float64)
    seen = {}
    out, = program(x, target)
    first_grad_x, first_grad_target = gradients([out], [x, target], [g_out])
    pairs = [(out, g) for out, g in [(first_grad_x, g_first_grad_x), (first_grad_target, g_first_grad_target)] if out.requires_grad]
    if pairs:
        torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of target'] = numpy(first_grad_target)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of target'] = numpy(target.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'target afterwards': numpy(target), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_target afterwards': numpy(g_first_grad_target)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(0.6),
    target=np.array(0.5),
    g_out=np.array(1.0),
    g_first_grad_x=np.array(1.0),
    g_first_grad_target=np.array(1.0),
)
check('second-order gradient of x', right=np.array(0.3472222222222225), tolerance=np.array(2.66e-14))
check('second-order gradient of g_out', right=np.array(0.0112015585585024), tolerance=np.array(6.27e-15))
