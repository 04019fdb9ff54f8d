# tinygrad 0.14.0: Wrong gradient in atan, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-0.035], dtype='float64').reshape(())
    grad_x, = x.atan().gradient(x)
    np.testing.assert_allclose(grad_x.numpy(), 0.998776498788983, rtol=1e-14, atol=0)
