# tinygrad 0.14.0: OverflowError in normalize.
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0])
    out = x.normalize(float('inf'), 0, 1e-12)
    grad_x, = out.sum().gradient(x)
    print(out.numpy(), grad_x.numpy())
