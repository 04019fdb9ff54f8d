# mlx 0.32.5: NaN or infinity in vector_norm.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(1.9e+19)
np.testing.assert_allclose(mx.linalg.norm(x.flatten(), 2, 0), 1.9e+19, rtol=1e-05, atol=0)
