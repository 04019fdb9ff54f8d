# mlx 0.32.5: ValueError in index_fill.
import mlx.core as mx

def call_setitem(x, key, value):
    x = mx.array(x)
    x[key] = value
    return x

mx.set_default_device(mx.cpu)
x = mx.ones((0,))
indices = mx.ones((0,), mx.int64)
value = mx.array(1.0)
f = lambda x, value: call_setitem(x, (indices,), value)
grad_x, grad_value = mx.grad(lambda x, value: f(x, value).sum(), (0, 1))(x, value)
mx.eval(grad_x, grad_value)
