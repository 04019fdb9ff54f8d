# tinygrad 0.14.0: Wrong result in relu6.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([40000000.0]).reshape(())
    np.testing.assert_allclose(x.relu6().numpy(), 6.0, rtol=1e-05, atol=0)
