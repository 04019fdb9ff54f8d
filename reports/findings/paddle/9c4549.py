# paddle 3.3.1: Wrong gradient in put_along_axis.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], stop_gradient=False)
indices = paddle.to_tensor([-1])
values = paddle.to_tensor([2.0])
paddle.put_along_axis(x, indices, values, -1, 'assign').backward()
np.testing.assert_allclose(0.0 if x.grad is None else x.grad.numpy(), [0.0], rtol=0, atol=1e-29)
