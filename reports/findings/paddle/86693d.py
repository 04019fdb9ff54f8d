# paddle 3.3.1: NaN or infinity in the gradient of pinv.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-0.87, -0.87], [-0.87, -0.87]], dtype='float64', stop_gradient=False)
paddle.linalg.pinv(x, rcond=0.001).backward()
np.testing.assert_allclose(x.grad.numpy(), [[-0.33029462, -0.33029462], [-0.33029462, -0.33029462]])
