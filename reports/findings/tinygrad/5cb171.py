# tinygrad 0.14.0: NaN or infinity in the gradient of divide, tanh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    t1 = Tensor([4e-08]).reshape(())
    t2 = t1.tanh()
    grad_t1, = (t2 / t2).gradient(t1)
    np.testing.assert_allclose(grad_t1.numpy(), 0.0, rtol=0, atol=100)
