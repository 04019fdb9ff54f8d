# tinygrad 0.14.0: IndexError in matmul (sharded).
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([[[1.0, 2.0]]], dtype='float64').shard(devices).realize()
    wq = Tensor([[2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0]], dtype='float64').shard(devices,
        0).realize()
    t3 = Tensor([[[3.0], [0.5], [1.5], [2.5]]], dtype='float64').shard(devices, 1).realize()
    g_t4 = Tensor([[[1.0]]], dtype='float64').shard(devices).realize()
    t4 = x @ wq @ t3
    grad_x, grad_wq, grad_t3 = t4.gradient(x, wq, t3, gradient=g_t4)
    print(t4.numpy(), grad_x.numpy(), grad_wq.numpy(), grad_t3.numpy())
