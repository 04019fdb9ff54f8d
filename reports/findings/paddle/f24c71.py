# paddle 3.3.1: Wrong result in sinc (compiled), compared with eager mode.
import numpy as np, paddle

paddle.set_device('cpu')

def f(x):
    return paddle.sinc(x)

def result(f):
    x = paddle.to_tensor(1.0, dtype='float64', stop_gradient=False)
    return f(x)

actual = result(paddle.jit.to_static(f, full_graph=True, backend=None))
np.testing.assert_allclose(actual.numpy(), result(f).numpy(), rtol=0, atol=1e-14)
