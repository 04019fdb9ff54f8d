# tinygrad 0.14.0: NaN or infinity in the gradient of glu, at second order.
import numpy as np
from tinygrad import Context, Tensor

def assembled_glu(x, axis):
    value, gate = x.chunk(2, axis)
    return value * gate.sigmoid()

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0, -89.0])
    first_grad_x, = assembled_glu(x, -1).sum().gradient(x)
    grad_x, = first_grad_x.sum().gradient(x)
    np.testing.assert_allclose(grad_x.numpy(), [0.0, 0.0], rtol=0, atol=1e-29)
