# tinygrad 0.14.0: RuntimeError in dynamic_slice (sharded).
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([[1.0, 2.0]], dtype='float64').shard(devices).realize()
    start_indices = Tensor([-2, 3], dtype='int64').shard(devices, 0).realize()
    g_out = Tensor([[1.0, 1.0]], dtype='float64').shard(devices).realize()
    out = x[(start_indices[0] < 0).where(start_indices[0] + 1, start_indices[0]).clip(0,
        0) + Tensor.arange(1).reshape((1, 1)), (start_indices[1] < 0).where(start_indices[1] + 2,
        start_indices[1]).clip(0, 0) + Tensor.arange(2).reshape((2,))]
    grad_x, = out.gradient(x, gradient=g_out)
    print(out.numpy(), grad_x.numpy())
