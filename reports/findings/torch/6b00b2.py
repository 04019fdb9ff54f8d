# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, eager, float64: backward raised RuntimeError: Expected a proper Tensor but got
# None (or an undefined Tensor in C++) for argument #1 'other'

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


def program(x, bias):
    out = F.layer_norm(x, (1,), None, bias, 1e-05)
    return out,


def run(x, bias, g_out, g_first_grad_x, g_first_grad_bias):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    bias = torch.tensor(bias, dtype=torch.float64).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float64).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float64)
    g_first_grad_bias = torch.tensor(g_first_grad_bias, dtype=torch.float64)
    seen = {}
    out, = program(x, bias)
    first_grad_x, first_grad_bias = gradients([out], [x, bias], [g_out])
    pairs = [(out, g) for out, g in [(first_grad_x, g_first_grad_x), (first_grad_bias, g_first_grad_bias)] if out.requires_grad]
    if pairs:
        torch.autograd.backward([out for out, _ in pairs], [g for _, g in pairs])
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of bias'] = numpy(first_grad_bias)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of bias'] = numpy(bias.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'bias afterwards': numpy(bias), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_bias afterwards': numpy(g_first_grad_bias)}
    return seen


results = run(
    x=np.array([1.0]),
    bias=np.array([2.0]),
    g_out=np.array([1.0]),
    g_first_grad_x=np.array([1.0]),
    g_first_grad_bias=np.array([1.0]),
)
