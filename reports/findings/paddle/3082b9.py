# paddle 3.3.1: Wrong gradient in eigh.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0]], [[2.0]]], stop_gradient=False)
g_out0 = paddle.to_tensor([[1.0], [3.0]])
out0, out1 = paddle.linalg.eigh(x)
out0.backward(g_out0)
np.testing.assert_allclose(x.grad.numpy(), [[[1.0]], [[3.0]]], rtol=1e-05)
