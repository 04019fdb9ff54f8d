# tinygrad 0.14.0: Wrong result in tan.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]],
        [[[4.0, 5.0], [-1000.59, 7.0]], [[3.5, 0.125], [4.5, 5.5]]]], dtype='float64')
    out = x.tan()
    np.testing.assert_allclose(out.numpy(), [[[[1.5574077, -2.1850399], [-0.14254654, 0.5463025]],
        [[14.10142, -0.7470223], [0.25534192, 0.93159646]]], [[[1.1578213, -3.380515],
        [-137.73543, 0.871448]], [[0.37458564, 0.125655137], [4.637332, -0.99558405]]]])
