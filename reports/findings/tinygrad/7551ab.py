# tinygrad 0.14.0: IndexError in setitem (sharded).
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([[[[[1.0, 2.0, 3.0, 0.5]]]]]).shard(devices).realize()
    value = Tensor(np.ones((0, 2)), dtype='float32').shard(devices, 1).realize()
    g_out = Tensor([[[[[1.0, 1.0, 1.0, 1.0]]]]]).shard(devices).realize()
    out = x.clone()
    out[:, :2, -1, -2:-3, ::3] = value
    grad_x, grad_value = out.gradient(x, value, gradient=g_out)
    print(out.numpy(), grad_x.numpy(), grad_value.numpy())
