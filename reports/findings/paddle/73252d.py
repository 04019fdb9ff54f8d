# paddle 3.3.1: NaN or infinity in the gradient of pinv.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 0.0], [0.0, 1.0]], stop_gradient=False)
paddle.linalg.pinv(x, rcond=2 * paddle.finfo(x.dtype).eps).backward()
np.testing.assert_allclose(x.grad.numpy(), [[-1.0, -1.0], [-1.0, -1.0]], rtol=0.0001)
