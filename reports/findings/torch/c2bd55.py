# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# torch 2.13.0+cpu, static:aot_eager, float32: backward raised RuntimeError: a leaf Variable that
# requires grad is being used in an in-place operation.

import numpy as np
import torch
import torch.nn.functional as F


traces = []  # For each call of a compiled function, whether it really ran compiled.


def numpy(tensor):
    return None if tensor is None else tensor.detach().numpy(force=True).copy()


def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents, strict=True) if out.requires_grad]
    if not pairs:
        return [torch.zeros_like(x) for x in inputs]
    outputs, cotangents = zip(*pairs, strict=True)
    return torch.autograd.grad(
        outputs, inputs, cotangents, create_graph=True, materialize_grads=True
    )


def compile_for_fixed_shapes(function, compiler, **arguments):
    return torch.compile(function, backend=compiler, dynamic=False, **arguments)


def static(function, compiler, options=None):

    def traced(*inputs):
        return function(*inputs), torch.compiler.is_compiling()

    compiled = compile_for_fixed_shapes(traced, compiler, fullgraph=True, options=options)

    def call(*inputs):
        outputs, was_traced = compiled(*inputs)
        traces.append(was_traced)
        return outputs

    return call


def program(x, y):
    out = x * y
    return out,


program = static(program, 'aot_eager')


def run(x, y, g_out, g_first_grad_x, g_first_grad_y):
    x = torch.tensor(x, dtype=torch.float32).requires_grad_()
    y = torch.tensor(y, dtype=torch.float32).requires_grad_()
    g_out = torch.tensor(g_out, dtype=torch.float32).requires_grad_()
    g_first_grad_x = torch.tensor(g_first_grad_x, dtype=torch.float32)
    g_first_grad_y = torch.tensor(g_first_grad_y, dtype=torch.float32)
    observed = {}
    out, = program(x, y)  # forward pass
    first_grad_x, first_grad_y = gradients([out], [x, y], [g_out])  # backward pass
    pairs = [(_y, _g) for _y, _g in [(first_grad_x, g_first_grad_x), (first_grad_y, g_first_grad_y)] if _y.requires_grad]
    if pairs:
        torch.autograd.backward([_y for _y, _ in pairs], [_g for _, _g in pairs])  # backward pass
    observed['out'] = numpy(out)
    observed['gradient of x'] = numpy(first_grad_x)
    observed['gradient of y'] = numpy(first_grad_y)
    observed['second-order gradient of x'] = numpy(x.grad)
    observed['second-order gradient of y'] = numpy(y.grad)
    observed['second-order gradient of g_out'] = numpy(g_out.grad)
    observed |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_y afterwards': numpy(g_first_grad_y)}
    observed['evidence'] = {'compiled': bool(traces) and all(traces)}
    return observed


results = run(
    x=np.zeros((0,), 'float32'),
    y=np.zeros((0,), 'float32'),
    g_out=np.zeros((0,), 'float32'),
    g_first_grad_x=np.zeros((0,), 'float32'),
    g_first_grad_y=np.zeros((0,), 'float32'),
)
