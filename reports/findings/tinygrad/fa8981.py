# tinygrad 0.14.0: Wrong result in hardsigmoid.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([60000000.0]).reshape(())
    out = x.hardsigmoid(alpha=1 / 6, beta=0.5)
    np.testing.assert_allclose(out.numpy(), 1.0, rtol=1e-05, atol=0)
