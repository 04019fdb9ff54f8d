# mlx 0.32.5: Wrong gradient in add, at second order.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(1.0)
y = mx.array(2.0)
g_out = mx.array(1.0)
g_first_grad_x = mx.array(1.0)
g_first_grad_y = mx.array(1.0)
f = lambda x, y: x + y

def df(x, y, g_out):
    first_grad_x, first_grad_y = mx.vjp(f, [x, y], [g_out])[1]
    return (first_grad_x, first_grad_y)

grad_g_out = mx.vjp(df, [x, y, g_out], [g_first_grad_x, g_first_grad_y])[1][2]
np.testing.assert_allclose(grad_g_out, 2.0, rtol=1e-05, atol=0)
