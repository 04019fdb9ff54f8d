# paddle 3.3.1: ValueError in setitem (compiled).
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0]], dtype='float64', stop_gradient=False)
value = paddle.ones([0, 1], dtype='float64').requires_grad_()

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x, value):
    out = x.clone()
    out[..., :, 2:, None] = value
    return out

f(x, value)
