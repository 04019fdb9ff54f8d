# paddle 3.3.1: Wrong gradient in solve_triangular.
import numpy as np, paddle

paddle.set_device('cpu')
a = paddle.to_tensor([[[1.0]]], dtype='float64', stop_gradient=False)
b = paddle.to_tensor([[2.0]], dtype='float64', stop_gradient=False)
paddle.linalg.triangular_solve(a, b, upper=False).backward()
np.testing.assert_allclose(b.grad.numpy(), [[1.0]])
