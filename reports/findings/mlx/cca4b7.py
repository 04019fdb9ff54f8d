# mlx 0.32.5: Wrong gradient in broadcast_arrays.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
u = mx.array(1.0)
t3 = mx.array(2.0)
t2 = mx.array(3.0)
g_out0 = mx.array(1.0)
g_out1 = mx.array(1.0)
g_out3 = mx.array(1.0)

def f(u, t3, t2):
    out0, out1, out2, out3 = mx.broadcast_arrays(*[t3, u, t2, u])
    return (out0, out1, out3)

grad_u = mx.vjp(f, [u, t3, t2], [g_out0, g_out1, g_out3])[1][0]
np.testing.assert_allclose(grad_u, 2.0, rtol=1e-05, atol=0)
