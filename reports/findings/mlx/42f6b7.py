# mlx 0.32.5: NaN or infinity in std.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([1.0, 3e+19])
np.testing.assert_allclose(mx.std(x, None), 1.5e+19, rtol=1e-05, atol=0)
