# tinygrad 0.14.0: Wrong result in hardswish.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([20000000.0]).reshape(())
    np.testing.assert_allclose(x.hardswish().numpy(), 20000000.0, rtol=1e-05, atol=0)
