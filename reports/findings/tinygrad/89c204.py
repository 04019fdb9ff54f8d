# tinygrad 0.14.0: ValueError in index_put.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0]])
    indices = Tensor(np.ones((1, 0)), dtype='int64')
    values = Tensor(np.ones((0, 1)), dtype='float32')
    out = x.clone()
    out[indices[0],] = values
    print(out.numpy())
