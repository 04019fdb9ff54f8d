# mlx 0.32.5: Wrong gradient in behaviours/recompute/output_is_repeated.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[1.0, 2.0], [3.0, 0.5]])
g_1 = mx.ones((2, 2))
g_2 = mx.ones((2, 2))

def f(x):
    y = mx.sin(x) * x
    return (y, y)

t3 = mx.vjp(f, [x], [g_1, g_2])[1][0]
np.testing.assert_allclose(t3, [[2.76355, 0.154008], [-5.65771, 1.83643]], rtol=1e-05, atol=1e-05)
