# tinygrad 0.14.0: Wrong result in layer_norm (sharded), compared with whole tensors.
import numpy as np
from tinygrad import Context, Tensor, nn

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    x = Tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64')
    weight = Tensor([2.0, 3.0], dtype='float64')

    def step(x, weight):
        layer = nn.LayerNorm((2,), 1e-05, False)
        layer.weight = weight
        layer.bias = weight.const_like(0)
        return layer(x)
    expected = step(x, weight).numpy()
    x = x.shard(devices, 0).realize()
    weight = weight.shard(devices, 0).realize()
    actual = step(x, weight)
    np.testing.assert_allclose(actual.numpy(), expected)
