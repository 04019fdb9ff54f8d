# tinygrad 0.14.0: NaN or infinity in the gradient of tanh, at second order.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-44.5]).reshape(())
    first_grad_x, = x.tanh().gradient(x)
    grad_x, = first_grad_x.gradient(x)
    np.testing.assert_allclose(grad_x.numpy(), 0.0, rtol=0, atol=1e-05)
