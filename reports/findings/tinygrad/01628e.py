# tinygrad 0.14.0: Crash in qr (sharded).
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]]],
        [[[4.0, 5.0], [6.0, 7.0]], [[3.5, 0.125], [4.5, 5.5]]]], dtype='float64').shard(devices,
        0).realize()
    g_out1 = Tensor(np.ones((2, 2, 2, 2)), dtype='float64').shard(devices).realize()
    out0, out1 = x.qr()
    grad_x, = out1.gradient(x, gradient=g_out1)
    print(out0.numpy(), out1.numpy(), grad_x.numpy())
