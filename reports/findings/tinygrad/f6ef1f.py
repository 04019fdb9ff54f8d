# tinygrad 0.14.0: Wrong gradient in rms_norm.
import numpy as np
from tinygrad import Context, Tensor, nn

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.2237381806639897], dtype='float64')
    g_out = Tensor([1.5], dtype='float64')
    layer = nn.RMSNorm(1, 1e-05, False)
    layer(x).backward(g_out)
    np.testing.assert_allclose(x.grad.numpy(), [0.00133887746])
