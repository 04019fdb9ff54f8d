# tinygrad 0.14.0: ValueError in diagonal.
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0]], dtype='float64')
    print(x.diagonal(-5, -2, -1).numpy())
