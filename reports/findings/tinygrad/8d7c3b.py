# tinygrad 0.14.0: NaN or infinity in the gradient of atan.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([3100.5]).reshape(())
    x.atan().backward()
    np.testing.assert_allclose(x.grad.numpy(), 1.040247e-07, rtol=1e-05, atol=0)
