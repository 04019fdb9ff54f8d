# tinygrad 0.14.0: RuntimeError in topk (sharded).
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([1.0, 2.0, 3.0, 0.5], dtype='float64').shard(devices, 0).realize()
    g_out = Tensor([1.0, 1.0, 1.0, 1.0], dtype='float64').shard(devices).realize()
    out = x.topk(4, -1)[0]
    grad_x, = out.gradient(x, gradient=g_out)
    print(out.numpy(), grad_x.numpy())
