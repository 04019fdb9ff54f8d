# tinygrad 0.14.0: Wrong gradient in acos, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-0.02]).reshape(())
    grad_x, = x.acos().gradient(x)
    grad_x.backward()
    np.testing.assert_allclose(x.grad.numpy(), 0.02001, rtol=0.001, atol=0)
