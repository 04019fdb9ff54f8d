# tinygrad 0.14.0: ValueError in svd.
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0]])
    out0, out1, out2 = x.svd()
    print(out0.numpy(), out1.numpy(), out2.numpy())
