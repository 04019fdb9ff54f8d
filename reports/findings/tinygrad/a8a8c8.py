# tinygrad 0.14.0: Wrong result in stack (sharded), compared with whole tensors.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    devices = ('CPU:0', 'CPU:1')
    arrays0 = Tensor([1.0, 2.0])
    arrays2 = Tensor([2.0, 3.0])
    step = lambda arrays0, arrays2: Tensor.stack(arrays0, arrays2, dim=0)
    expected = step(arrays0, arrays2).numpy()
    arrays0 = arrays0.shard(devices, 0).realize()
    arrays2 = arrays2.shard(devices).realize()
    actual = step(arrays0, arrays2)
    np.testing.assert_allclose(actual.numpy(), expected, rtol=1e-05, atol=0)
