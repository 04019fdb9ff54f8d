# tinygrad 0.14.0: Wrong gradient in pow, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.2], dtype='float64').reshape(())
    y = Tensor([0.0], dtype='float64').reshape(())
    grad_x, grad_y = (x ** y).gradient(x, y)
    (grad_x + grad_y).backward()
    np.testing.assert_allclose(y.grad.numpy(), 0.8665745)
