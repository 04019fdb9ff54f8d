# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager, float64: backward raised RuntimeError: a leaf Variable that
# requires grad is being used in an in-place operation.

import numpy as np
import torch
import torch.nn.functional as F


traces = []


def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if out.requires_grad]
    if not pairs:
        return [torch.zeros_like(x) for x in inputs]
    outputs, cotangents = zip(*pairs)
    return torch.autograd.grad(
        outputs, inputs, cotangents, create_graph=True, materialize_grads=True
    )


def static(function):
    @torch.compile(backend='aot_eager', fullgraph=True, dynamic=False)
    def compiled(*inputs):
        return function(*inputs), torch.compiler.is_compiling()

    def call(*inputs):
        outputs, traced = compiled(*inputs)
        traces.append(traced)
        return outputs

    return call


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def program(x):
    out0, out1, out2 = torch.split(x, (1, 0, 0), 0)
    return out0, out1, out2


program = static(program)


def run(x, g_out0, g_first_grad_x):
    x = torch.tensor(x, dtype=torch.float64).requires_grad_()
    g_out0 = torch.tensor(g_out0, dtype=torch.float64).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float64)
    seen = {}
    out0, out1, out2 = program(x)
    first_grad_x, = gradients([out0], [x], [g_out0])
    if first_grad_x.requires_grad:
        first_grad_x.backward(g_first_grad_x)
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['out2'] = numpy(out2)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of g_out0'] = numpy(g_out0.grad)
    seen |= {'x afterwards': numpy(x), 'g_out0 afterwards': numpy(g_out0), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    seen['evidence'] = {'compiled': bool(traces) and all(traces)}
    return seen


results = run(
    x=np.zeros((1, 0), 'float64'),
    g_out0=np.zeros((1, 0), 'float64'),
    g_first_grad_x=np.zeros((1, 0), 'float64'),
)
