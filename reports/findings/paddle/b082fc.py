# paddle 3.3.1: Wrong gradient in behaviours/tape/no_grad_first (compiled), compared with eager
# mode.
import numpy as np, paddle

paddle.set_device('cpu')

def f(x, w):
    return paddle.sin(x) * w

def gradient(f):
    x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)
    w = paddle.to_tensor([2.0, 3.0], dtype='float64', stop_gradient=False)
    with paddle.no_grad():
        first = f(x, w)
    (f(x, w) + x).backward()
    return x.grad

actual = gradient(paddle.jit.to_static(f, full_graph=True, backend=None))
np.testing.assert_allclose(actual.numpy(), gradient(f).numpy())
