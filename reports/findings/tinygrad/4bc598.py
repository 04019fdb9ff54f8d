# tinygrad 0.14.0: Wrong gradient in roll.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([2.0, 2.0])
    g_out = Tensor([1.0, 3.0])
    x.roll((-3, 0), (-1, 0)).backward(g_out)
    np.testing.assert_allclose(x.grad.numpy(), [3.0, 1.0], rtol=1e-05, atol=0)
