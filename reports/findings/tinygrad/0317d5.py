# tinygrad 0.14.0: Wrong gradient in erf, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.05], dtype='float64').reshape(())
    grad_x, = x.erf().gradient(x)
    np.testing.assert_allclose(grad_x.numpy(), 1.12556174)
