# mlx 0.32.5: Wrong result in layer_norm.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([1.0, -3e+19])
np.testing.assert_allclose(mx.fast.layer_norm(x, None, None, 1e-05), [1.0, -1.0], rtol=0.7, atol=0)
