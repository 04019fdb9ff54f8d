# tinygrad 0.14.0: Wrong gradient in gelu, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.0]).reshape(())
    grad_x, = x.gelu('none').gradient(x)
    grad_x.backward()
    np.testing.assert_allclose(x.grad.numpy(), 0.797885, rtol=1e-05, atol=0)
