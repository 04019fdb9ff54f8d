# paddle 3.3.1: NaN or infinity in the gradient of scatter_reduce.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0])
indices = paddle.to_tensor([0])
source = paddle.to_tensor([0.0], stop_gradient=False)
paddle.scatter_reduce(x, -1, indices, source, 'prod').backward()
np.testing.assert_allclose(source.grad.numpy(), [1.0], rtol=1e-05)
