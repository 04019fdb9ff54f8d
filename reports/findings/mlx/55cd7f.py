# mlx 0.32.5: NaN or infinity in pairwise_distance.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x1 = mx.array([1.9e+19])
x2 = mx.array([2.0])
np.testing.assert_allclose(mx.linalg.norm(x1 - x2 + 1e-06, 2.0, -1), 1.9e+19, rtol=1e-05, atol=0)
