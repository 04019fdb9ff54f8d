# mlx 0.32.5: NaN or infinity in cdist.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[1.9e+19]])
y = mx.array([[2.0]])
out = mx.linalg.norm(x[..., None, :] - y[..., None, :, :], 2.0, -1)
np.testing.assert_allclose(out, [[1.9e+19]], rtol=1e-05, atol=0)
