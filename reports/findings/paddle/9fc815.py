# paddle 3.3.1: NaN or infinity in the gradient of matrix_norm (compiled), compared with eager mode.
import numpy as np, paddle

paddle.set_device('cpu')

def f(x):
    return paddle.linalg.matrix_norm(x, p='nuc')

def gradient(f):
    x = paddle.to_tensor([[1.0, 0.0], [0.0, 1.0]], dtype='float64', stop_gradient=False)
    f(x).backward()
    return x.grad

actual = gradient(paddle.jit.to_static(f, full_graph=True, backend=None))
np.testing.assert_allclose(actual.numpy(), gradient(f).numpy(), rtol=1e-13, atol=1e-13)
