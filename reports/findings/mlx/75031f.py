# mlx 0.32.5: Wrong gradient in addr, in forward mode.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([1.0])
u = mx.array([2.0])
v = mx.array([3.0])
tangent_x = mx.array([1.0])
tangent_u = mx.array([1.0])
f = lambda x, u: mx.addmm(x, u[:, None], v[None], alpha=2.0, beta=1.0)
df = lambda x, u: mx.jvp(f, (x, u), (tangent_x, tangent_u))[1][0]
np.testing.assert_allclose(df(x, u), [[7.0]], rtol=1e-05, atol=0)
