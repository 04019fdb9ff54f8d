# tinygrad 0.14.0: Loss of precision in the gradient of cosh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-0.009]).reshape(())
    g_out = Tensor([-1.0]).reshape(())
    x.cosh().backward(g_out)
    np.testing.assert_allclose(x.grad.numpy(), 0.009000121, rtol=2.3e-06, atol=0)
