# tinygrad 0.14.0: Wrong gradient in prod, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.0, 0.0], dtype='float64')
    grad_x, = x.prod().gradient(x)
    grad_x.sum().backward()
    np.testing.assert_allclose(x.grad.numpy(), [1.0, 1.0])
