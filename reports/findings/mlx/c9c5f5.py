# mlx 0.32.5: NaN or infinity in the gradient of lstm, at second order.
import mlx.core as mx, mlx.nn as nn

call_layer = lambda layer, **parameters: layer.update({name: x for name, x in parameters.items()
    if x is not None})

def call_recurrent(layers, x, states, directions, batch_first):
    x, last = (x if batch_first else x.swapaxes(0, 1), [])
    for first in range(0, len(layers), directions):
        outputs = []
        for cell, step in zip(range(first, first + directions), (1, -1)):
            found = layers[cell](x[:, ::step], *(state[cell] for state in states))
            found = found if isinstance(found, tuple) else (found,)
            outputs.append(found[0][:, ::step])
            last.append([each[:, -1] for each in found])
        x = mx.concatenate(outputs, -1)
    return (x if batch_first else x.swapaxes(0, 1), *map(mx.stack, zip(*last)))

mx.set_default_device(mx.cpu)
x = mx.array([[[1.0], [2.0]]])
h0 = mx.array([[[2.0, 3.0, 0.5], [1.5, 2.5, 0.25]], [[0.75, 4.0, 5.0], [6.0, 7.0, 3.5]]])
c0 = mx.array([[[3.0, 0.5, 1.5], [2.5, 0.25, 0.75]], [[4.0, 5.0, 6.0], [7.0, 3.5, 0.125]]])
weight_ih = mx.array([[[0.5], [1.5], [2.5], [0.25], [0.75], [4.0], [5.0], [6.0], [7.0], [3.5],
    [0.125], [4.5]], [[5.5], [6.5], [1.0], [2.0], [3.0], [0.5], [1.5], [2.5], [0.25], [0.75], [4.0],
    [5.0]]])
weight_hh = mx.array([[[1.5, 2.5, 0.25], [0.75, 4.0, 5.0], [6.0, 7.0, 3.5], [0.125, 4.5, 5.5],
    [6.5, 1.0, 2.0], [3.0, 0.5, 1.5], [2.5, 0.25, 0.75], [4.0, 5.0, 6.0], [7.0, 3.5, 0.125],
    [4.5, 5.5, 6.5], [1.0, 2.0, 3.0], [0.5, 1.5, 2.5]], [[0.25, 0.75, 4.0], [5.0, 6.0, 7.0],
    [3.5, 0.125, 4.5], [5.5, 6.5, 1.0], [2.0, 3.0, 0.5], [1.5, 2.5, 0.25], [0.75, 4.0, 5.0],
    [6.0, 7.0, 3.5], [0.125, 4.5, 5.5], [6.5, 1.0, 2.0], [3.0, 0.5, 1.5], [2.5, 0.25, 0.75]]])
bias_hh = mx.array([[2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5],
    [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0]])
g_first_grad_x = mx.array([[[1.0], [1.0]]])
g_first_grad_h0 = mx.ones((2, 2, 3))
g_first_grad_c0 = mx.ones((2, 2, 3))
g_first_grad_weight_ih = mx.ones((2, 12, 1))
g_first_grad_weight_hh = mx.ones((2, 12, 3))
g_first_grad_bias_hh = mx.ones((2, 12))

def f(x, h0, c0, weight_ih, weight_hh, bias_hh):
    out0, out1, out2 = call_recurrent([call_layer(nn.LSTM(1, 3), Wx=weight_ih[0], Wh=weight_hh[0],
        bias=mx.zeros_like(weight_hh[0, :, 0]) + bias_hh[0]), call_layer(nn.LSTM(1, 3),
        Wx=weight_ih[1], Wh=weight_hh[1], bias=mx.zeros_like(weight_hh[1, :, 0]) + bias_hh[1])], x,
        [h0, c0], 2, False)
    return out0

grad_x = mx.vjp(mx.grad(lambda x, h0, c0, weight_ih, weight_hh, bias_hh: f(x, h0, c0, weight_ih,
    weight_hh, bias_hh).sum(), (0, 1, 2, 3, 4, 5)), [x, h0, c0, weight_ih, weight_hh, bias_hh],
    [g_first_grad_x, g_first_grad_h0, g_first_grad_c0, g_first_grad_weight_ih,
    g_first_grad_weight_hh, g_first_grad_bias_hh])[1][0]
assert mx.isfinite(grad_x).all()
