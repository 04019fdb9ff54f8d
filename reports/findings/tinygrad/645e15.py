# tinygrad 0.14.0: Loss of precision in the gradient of interpolate.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[[0.07, 0.07]]], dtype='float64')
    x.interpolate((13,), 'linear', False).sum().backward()
    np.testing.assert_allclose(x.grad.numpy(), [[[6.5, 6.5]]], rtol=1e-14, atol=0)
