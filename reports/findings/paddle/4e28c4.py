# paddle 3.3.1: NaN or infinity in the gradient of svd.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-1.9e+19]], stop_gradient=False)
out0, out1, out2 = paddle.linalg.svd(x, full_matrices=True)
out2.backward()
np.testing.assert_allclose(0.0 if x.grad is None else x.grad.numpy(), [[0.0]], rtol=0, atol=1e-29)
