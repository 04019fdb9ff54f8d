# mlx 0.32.5: Wrong gradient in addmm, in forward mode.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[1.0]])
a = mx.array([[2.0]])
b = mx.array([[3.0]])
tangent_a = mx.array([[1.0]])
tangent_b = mx.array([[1.0]])
f = lambda a, b: mx.addmm(x, a, b, alpha=0.0, beta=1.0)
df = lambda a, b: mx.jvp(f, (a, b), (tangent_a, tangent_b))[1][0]
np.testing.assert_allclose(df(a, b), [[0.0]], rtol=0, atol=1e-05)
