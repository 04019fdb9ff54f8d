# tinygrad 0.14.0: Wrong gradient in any op.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0], dtype='float64').reshape(()).realize()
    y = Tensor([2.0], dtype='float64').reshape(()).realize()
    out = x * y
    y *= 10.0
    later = y
    out.backward()
    out.realize()
    later.realize()
    np.testing.assert_allclose(x.grad.numpy(), 2.0)
