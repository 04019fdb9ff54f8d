# mlx 0.32.5: Wrong gradient in slogdet.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[9.0, 8.91, 9.0], [9.0, 9.0, 8.91], [9.0, 8.88, 9.0]])

def f(x):
    out0, out1 = mx.linalg.slogdet(x)
    return out1

grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x[1, 2], -11.111, rtol=0.00131, atol=0)
