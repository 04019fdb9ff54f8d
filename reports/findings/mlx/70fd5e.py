# mlx 0.32.5: Wrong gradient in index_fill.
import numpy as np, mlx.core as mx

def call_setitem(x, key, value):
    x = mx.array(x)
    x[key] = value
    return x

mx.set_default_device(mx.cpu)
x = mx.array([1.0])
indices = mx.array([0, 0])
value = mx.array(2.0)
f = lambda x, value: call_setitem(x, (indices,), value)
grad_value = mx.grad(lambda value: f(x, value).sum())(value)
np.testing.assert_allclose(grad_value, 1.0, rtol=1e-05, atol=0)
