# mlx 0.32.5: Wrong gradient in baddbmm, in forward mode.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[[1.0]]])
a = mx.array([[[2.0]]])
b = mx.array([[[3.0]]])
tangent_x = mx.array([[[1.0]]])
tangent_a = mx.array([[[1.0]]])
tangent_b = mx.array([[[1.0]]])
f = lambda x, a, b: mx.addmm(x, a, b, alpha=0.0, beta=1.0)
df = lambda x, a, b: mx.jvp(f, (x, a, b), (tangent_x, tangent_a, tangent_b))[1][0]
np.testing.assert_allclose(df(x, a, b), [[[1.0]]], rtol=1e-05, atol=0)
