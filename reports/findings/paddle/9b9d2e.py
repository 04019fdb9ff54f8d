# paddle 3.3.1: Wrong gradient in scatter_reduce.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([0.0], dtype='float64', stop_gradient=False)
indices = paddle.to_tensor([0])
source = paddle.to_tensor([0.0], dtype='float64', stop_gradient=False)
paddle.scatter_reduce(x, -1, indices, source, 'amax', include_self=False).backward()
np.testing.assert_allclose(source.grad.numpy(), [1.0])
