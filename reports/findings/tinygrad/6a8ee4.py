# tinygrad 0.14.0: NaN or infinity in the gradient of selu.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([89.0]).reshape(())
    x.selu(alpha=1.6732632423543772, gamma=1.0507009873554805).backward()
    np.testing.assert_allclose(x.grad.numpy(), 1.0507, rtol=1e-05, atol=0)
