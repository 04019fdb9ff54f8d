# tinygrad 0.14.0: AssertionError in stack (sharded).
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    arrays0 = Tensor([1.0, 2.0]).shard(devices).realize()
    arrays1 = Tensor([2.0, 3.0]).shard(devices, 0).realize()
    g_out = Tensor([[1.0, 1.0], [1.0, 1.0]]).shard(devices).realize()
    out = Tensor.stack(arrays0, arrays1, dim=0)
    grad_arrays0, grad_arrays1 = out.gradient(arrays0, arrays1, gradient=g_out)
    print(out.numpy(), grad_arrays0.numpy(), grad_arrays1.numpy())
